package com.example.model;

import java.util.Collection;

public class List {
    private final Collection<? extends Order> orders;

    public List(Collection<? extends Order> orders) { this.orders = orders; }
    @Override public String toString() { return "to pick " + orders; }
}
