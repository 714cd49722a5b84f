//! What the machine promises of any run: its slices, its clones, its roots and its limits.

use std::panic::{AssertUnwindSafe, catch_unwind};

use heaplab_javac::Source;
use heaplab_jvm::{Forgotten, Jvm, Status, Stream};

use crate::harness::{Outcome, finish, start};

fn program(text: &str) -> Jvm {
    start(&[Source { name: "Main.java", text }])
}

fn run(text: &str) -> Outcome {
    finish(program(text), 100_000)
}

/// Threads, collections, finalizers, exceptions and the clock, all of which show in its output.
const BUSY: &str = r#"// flags: -Xmx4m -XX:+PrintGC
    class Noisy { protected void finalize() { System.out.println("finalized"); } }
    Object[] kept = new Object[50];
    Thread other = new Thread() { public void run() { for (int i = 0; i < 30000; i++) kept[i % 50] = new int[i % 90]; } };
    other.start();
    new Noisy();
    for (int i = 0; i < 30000; i++) {
        try { kept[i % 51] = "n" + i; } catch (RuntimeException e) { kept[0] = e; }
    }
    other.join();
    System.gc();
    System.out.println(System.nanoTime() + " " + kept[7].hashCode());"#;

#[test]
fn the_length_of_a_slice_never_changes_a_run() {
    let whole = finish(program(BUSY), 1_000_000_000);
    assert!(whole.out.contains("[GC") && whole.out.contains("finalized"), "{whole:?}");
    for slice in [1, 7, 1_000, 20_001] {
        assert_eq!(finish(program(BUSY), slice), whole, "in slices of {slice}");
    }
}

#[test]
fn a_clone_runs_on_as_the_original_does() {
    let (whole, mut jvm) = (run(BUSY), program(BUSY));
    while jvm.run(70_001, &mut ()) == Status::Running {
        assert_eq!(finish(jvm.clone(), 100_000), whole);
    }
}

#[test]
fn the_stress_mode_notices_a_forgotten_root() {
    let stressed = |forgotten| {
        let mut jvm = program(
            "StringBuilder text = new StringBuilder(); for (int i = 0; i < 9000; i++) text.append(new int[1].length); System.out.print(text.length());",
        );
        jvm.stress(1, forgotten);
        catch_unwind(AssertUnwindSafe(|| finish(jvm, 100_000).out)).unwrap_or_default()
    };
    assert_eq!(stressed(Forgotten::Nothing), "9000");
    assert_ne!(stressed(Forgotten::Stacks), "9000");
}

#[test]
fn an_endless_loop_gives_the_caller_its_turn() {
    let mut jvm = program("while (true) { }");
    assert!((0..100).all(|_| jvm.run(10_000, &mut ()) == Status::Running));
}

#[test]
fn a_long_sleep_is_skipped() {
    let text = "long t = System.currentTimeMillis(); Thread.sleep(86_400_000); System.out.print((System.currentTimeMillis() - t) / 1000);";
    assert_eq!(run(text).out, "86400");
}

#[test]
fn a_deadlock_is_named() {
    assert_eq!(run("Thread.currentThread().join();").status, Status::Deadlocked);
}

#[test]
fn a_program_waits_for_its_input() {
    let mut jvm = program(
        "System.out.print(new BufferedReader(new InputStreamReader(System.in)).readLine().length());",
    );
    assert_eq!(jvm.run(u32::MAX, &mut ()), Status::NeedsInput);
    jvm.give_input("四个字了\n".as_bytes());
    assert_eq!(jvm.run(u32::MAX, &mut ()), Status::Exited(0));
    assert_eq!(jvm.take_output(), [(Stream::Out, b"4".to_vec())]);
}

#[test]
fn a_program_is_asked_for_input_though_another_thread_never_rests() {
    let mut jvm = program(
        "new Thread() { public void run() { try { while (true) sleep(100); } catch (Exception e) { } } }.start(); System.exit(System.in.read());",
    );
    assert_eq!(jvm.run(10_000_000, &mut ()), Status::NeedsInput);
    jvm.give_input(&[7]);
    assert_eq!(jvm.run(10_000_000, &mut ()), Status::Exited(7));
}

#[test]
fn threads_lose_updates_unless_they_synchronize() {
    let count = |modifier| {
        let text = format!(
            "static volatile int count; static {modifier} void increase() {{ count++; }}
            Thread[] all = new Thread[20];
            for (int i = 0; i < 20; i++) all[i] = new Thread(() -> {{ for (int j = 0; j < 10000; j++) increase(); }});
            for (Thread each : all) each.start();
            for (Thread each : all) each.join();
            System.out.print(count);"
        );
        run(&text).out.parse::<u32>().unwrap()
    };
    assert!((10_000..200_000).contains(&count("")));
    assert_eq!(count("synchronized"), 200_000);
}

#[test]
fn a_large_array_takes_real_memory_only_where_it_is_written() {
    let mut jvm = program(
        "// flags: -Xmx2g\nbyte[] big = new byte[1 << 30]; big[1 << 29] = 7; System.out.print(big[1 << 29] + big[5]); System.in.read();",
    );
    assert_eq!(jvm.run(u32::MAX, &mut ()), Status::NeedsInput);
    assert!(jvm.footprint() < 8 << 20, "{}", jvm.footprint());
    assert_eq!(jvm.take_output(), [(Stream::Out, b"7".to_vec())]);
}

#[test]
fn running_out_of_real_memory_is_no_java_error() {
    let outcome = run("// flags: -Xmx30g\nSystem.out.print(new Object[1 << 30].length);");
    assert_eq!((outcome.status, &*outcome.err), (Status::OutOfRealMemory, ""));
}

#[test]
fn threads_run_out_as_on_hotspot() {
    let text = "while (true) { Thread t = new Thread() { public void run() { try { sleep(1000000); } catch (Exception e) { } } }; t.setDaemon(true); t.start(); }";
    let first = "Exception in thread \"main\" java.lang.OutOfMemoryError: unable to create new native thread";
    assert_eq!(run(text).err.lines().next(), Some(first));
}

#[test]
fn a_leak_of_small_objects_ends_in_an_error_that_names_its_line() {
    let outcome = run(
        "// flags: -Xmx8m\nObject[] chain = null;\nwhile (true) chain = new Object[] { chain };",
    );
    let wanted = "Exception in thread \"main\" java.lang.OutOfMemoryError: Java heap space\n\tat Main.main(Main.java:3)\n";
    assert_eq!((&*outcome.err, outcome.status), (wanted, Status::Exited(1)));
}
