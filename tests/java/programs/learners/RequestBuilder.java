// jdk: 8
import java.util.*;

public final class RequestBuilder {
    public static final class Request {
        private final String path;
        private final Map<String, String> headers;

        private Request(Builder builder) {
            this.path = builder.path;
            this.headers = Collections.unmodifiableMap(new LinkedHashMap<>(builder.headers));
        }

        public static Builder builder() { return new Builder(); }

        public static final class Builder {
            private String path = "/";
            private final Map<String, String> headers = new LinkedHashMap<>();
            private Builder() { }
            public Builder path(String path) { this.path = Objects.requireNonNull(path, "path"); return this; }
            public Builder header(String name, Object value) { headers.put(name, String.valueOf(value)); return this; }
            public Request build() { return new Request(this); }
        }
    }

    interface Filter { int handle(Request request, Chain chain); }
    interface Chain { int proceed(Request request); }

    static Chain chain(Iterator<Filter> filters) { return r -> filters.hasNext() ? filters.next().handle(r, chain(filters)) : 200; }

    public static void main(String[] args) {
        List<Filter> filters = Arrays.asList(
            (r, next) -> { int status = next.proceed(r); System.out.println(r.path + r.headers + " " + status); return status; },
            (r, next) -> r.headers.containsKey("user") ? next.proceed(r) : 401);
        chain(filters.iterator()).proceed(Request.builder().build());
        chain(filters.iterator()).proceed(Request.builder().path("/eggs").header("user", 7).build());
    }
}
