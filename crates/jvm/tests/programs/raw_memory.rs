//! What `Unsafe` does where HotSpot would crash, or take all of the machine's memory.

use heaplab_javac::Source;
use heaplab_jvm::Status;

use crate::harness::{finish, start};

/// Runs statements that have an `Unsafe` called `u`, and gives what they print.
fn run(body: &str) -> (String, usize) {
    let text = format!(
        "import java.lang.reflect.Field;
        public class Main {{
            String name = \"hen\";
            long count;
            static void attempt(Runnable use) {{
                try {{ use.run(); System.out.println(\"allowed\"); }}
                catch (InternalError e) {{ System.out.println(\"refused\"); }}
            }}
            public static void main(String[] args) throws Exception {{
                Field field = sun.misc.Unsafe.class.getDeclaredField(\"theUnsafe\");
                field.setAccessible(true);
                sun.misc.Unsafe u = (sun.misc.Unsafe) field.get(null);
                {body}
            }}
        }}"
    );
    let mut jvm = start(&[Source { name: "Main.java", text: &text }]);
    while jvm.run(100_000, &mut ()) == Status::Running {}
    let footprint = jvm.footprint();
    let outcome = finish(jvm, 1);
    assert_eq!((outcome.status, &*outcome.err), (Status::Exited(0), ""));
    (outcome.out, footprint)
}

#[test]
fn a_use_that_would_corrupt_the_jvm_is_refused() {
    let uses = [
        "u.getInt(0L)",
        "u.getLong(block + 9)",
        "u.putByte(freed, (byte) 1)",
        "u.freeMemory(freed)",
        "u.freeMemory(block + 1)",
        "u.setMemory(block, Long.MAX_VALUE, (byte) 1)",
        "u.copyMemory(-1L, block, 8)",
        "u.putObject(null, block, it)",
        "u.getLong(it, 0L)",
        "u.getInt(it, 12L)",
        "u.putInt(it, 12L, 7)",
        "u.getObject(it, 16L)",
        "u.putObject(it, 12L, it)",
        "u.compareAndSwapObject(it, 12L, it.name, it)",
        "u.putObject(new String[1], 16L, it)",
        "u.putInt(new int[1], 12L, 99)",
        "u.putLong(new int[1], 16L, 99)",
        "u.copyMemory(new int[1], 16, new Object[1], 16, 4)",
        "u.putInt(Main.class, 12L, 99)",
        "u.putObject(new Error(), 12L, null)",
    ];
    let (out, _) = run(&format!(
        "Main it = new Main();
        long block = u.allocateMemory(16), freed = u.allocateMemory(16);
        u.freeMemory(freed);
        {}",
        uses.map(|it| format!("attempt(() -> {it});")).concat()
    ));
    assert_eq!(out, "refused\n".repeat(uses.len()));
}

#[test]
fn endless_allocation_ends_in_an_error_and_takes_only_what_was_written() {
    let (out, footprint) = run("int count = 0;
        try { for (;; count++) u.putByte(u.allocateMemory(1 << 20), (byte) 1); }
        catch (OutOfMemoryError e) { System.out.println(count + \" \" + e); }");
    assert_eq!(out, "8192 java.lang.OutOfMemoryError\n");
    assert!((32 << 20..48 << 20).contains(&footprint), "{footprint}");
}
