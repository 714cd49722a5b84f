package com.example.model;

import com.example.service.OrderService;

public class Order implements OrderService.Identified<Long> {
    public enum Status { NEW, SHIPPED }
    public static final int CRATE = 6;

    private final long id;
    private final String text;
    private Status status = Status.NEW;

    public Order(long id, String text) { this.id = id; this.text = text; }
    @Override public Long getId() { return id; }
    public Status getStatus() { return status; }
    public void setStatus(Status status) { this.status = status; }
    @Override public String toString() { return id + ":" + text + "/" + OrderService.MAX_QUANTITY; }
}
