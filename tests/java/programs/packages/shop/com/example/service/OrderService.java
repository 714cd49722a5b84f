package com.example.service;

import com.example.model.Order;
import java.util.*;
import java.util.stream.Collectors;

public class OrderService {
    public static final int MAX_QUANTITY = 2 * Order.CRATE;

    public interface Identified<K> { K getId(); }
    public interface Repository<T extends Identified<K>, K> {
        <S extends T> S save(S entity);
        Collection<T> findAll();
    }
    public static class InMemory<T extends Identified<K>, K> implements Repository<T, K> {
        private final Map<K, T> rows = new LinkedHashMap<>();
        public <S extends T> S save(S entity) { rows.put(entity.getId(), entity); return entity; }
        public Collection<T> findAll() { return rows.values(); }
    }
    public static class Rejected extends RuntimeException {
        Rejected(String message) { super(message); }
    }

    private final Repository<Order, Long> repository;
    private long nextId;

    public OrderService(Repository<Order, Long> repository) { this.repository = Objects.requireNonNull(repository); }

    public Order place(String item, int quantity) {
        if (quantity > MAX_QUANTITY) throw new Rejected("too many " + item);
        return repository.save(new Order(++nextId, quantity + " " + item));
    }

    public List<Order> withStatus(Order.Status status) {
        return repository.findAll().stream().filter(o -> o.getStatus() == status).collect(Collectors.toList());
    }
}
