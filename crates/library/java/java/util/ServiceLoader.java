package java.util;

import heaplab.Since;
import java.io.IOException;
import java.net.URL;

/** Finds the classes listed in META-INF/services, by default through the context class loader. */
public final class ServiceLoader<S> implements Iterable<S> {
    private final Class<S> service;
    private final ClassLoader loader;
    private final Map<String, S> providers = new LinkedHashMap<>();

    private ServiceLoader(Class<S> service, ClassLoader loader) {
        this.service = service;
        this.loader = loader == null ? ClassLoader.getSystemClassLoader() : loader;
    }

    public static <S> ServiceLoader<S> load(Class<S> service) {
        return load(service, Thread.currentThread().getContextClassLoader());
    }

    public static <S> ServiceLoader<S> load(Class<S> service, ClassLoader loader) {
        return new ServiceLoader<>(service, loader);
    }

    public void reload() { providers.clear(); }

    @Since(9) public Optional<S> findFirst() {
        Iterator<S> it = iterator();
        return Optional.ofNullable(it.hasNext() ? it.next() : null);
    }

    public Iterator<S> iterator() {
        Set<String> names = new LinkedHashSet<>();
        try {
            for (URL url : Collections.list(
                         loader.getResources("META-INF/services/" + service.getName()))) {
                try (Scanner lines = new Scanner(url.openStream())) {
                    while (lines.hasNextLine())
                        names.add(lines.nextLine().replaceAll("#.*", "").trim());
                }
            }
        } catch (IOException e) {
            throw failure("Error reading configuration file", e);
        }
        names.remove("");
        return Views.map(names.iterator(), name -> providers.computeIfAbsent(name, this::create));
    }

    private S create(String name) {
        try {
            return service.cast(Class.forName(name, false, loader).newInstance());
        } catch (ClassNotFoundException e) {
            throw failure("Provider " + name + " not found", null);
        } catch (Exception e) {
            throw failure("Provider " + name + " could not be instantiated", e);
        }
    }

    private Error failure(String what, Throwable cause) {
        return new ServiceConfigurationError(service.getName() + ": " + what, cause);
    }

    public String toString() { return "java.util.ServiceLoader[" + service.getName() + "]"; }
}
