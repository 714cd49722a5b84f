// jdk: 25
// not on 8: uses ScopedValue

/** A scoped value. */
static final ScopedValue<String> USER = ScopedValue.newInstance();

void main() { ScopedValue.where(USER, "duke").run(() -> IO.println(USER.get())); }
