// jdk: 8
package com.example.app;

import static com.example.model.Order.Status.*;

import com.example.model.*;
import com.example.model.List;
import com.example.service.OrderService;
import java.util.*;

public final class Main {
    private Main() { }

    public static void main(String[] args) {
        OrderService service = new OrderService(new OrderService.InMemory<>());
        Order order = service.place("tea", 3);
        service.place("cups", OrderService.MAX_QUANTITY);
        try {
            service.place("pots", 99);
        } catch (OrderService.Rejected e) {
            System.out.println(e.getMessage());
        }
        order.setStatus(SHIPPED);
        List list = new List(service.withStatus(NEW));
        java.util.List<Order> shipped = new ArrayList<>(service.withStatus(SHIPPED));
        System.out.println(list + " " + shipped + " " + com.example.model.Order.class.getName());
    }
}
