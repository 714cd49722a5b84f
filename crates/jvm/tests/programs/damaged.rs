//! A damaged class file is refused or runs. It never makes the JVM panic.

use std::panic::{AssertUnwindSafe, catch_unwind};

use heaplab_javac::Source;
use heaplab_jvm::{Jvm, Launch, Status};

use crate::harness::launch;

const PROGRAM: &str = r#"// flags: -Xmx4m
    import java.util.*;
    public class Main implements Comparable<Main> {
        interface Shape { default long area() { return 1; } }
        static class Square implements Shape { int side = 3; double scale; public long area() { return side * side; } }
        static final String NAME = "main";
        static int[][] grid = new int[2][3];
        Object next;
        public int compareTo(Main other) { return next == other ? 0 : 1; }
        static synchronized long sum(long total, Shape... shapes) { for (Shape shape : shapes) total += shape.area(); return total; }
        public static void main(String[] args) {
            List<Object> all = new ArrayList<>();
            for (int i = 0; i < 5; i++) {
                try { all.add(i % 2 == 0 ? new Main() : NAME + grid[i][1]); } catch (RuntimeException e) { all.add(e); } finally { System.gc(); }
                switch (i) { case 1: all.add(sum(i, new Square())); break; case 3: synchronized (all) { all.remove(0); } }
            }
            Runnable last = () -> System.out.println(((Main) all.get(3)).compareTo(null));
            last.run();
        }
    }"#;

#[test]
fn no_damage_to_a_class_file_causes_a_panic() {
    let sound = launch(&[Source { name: "Main.java", text: PROGRAM }]);
    let mut random = fastrand::Rng::with_seed(1);
    let count = std::env::var("HEAPLAB_MUTANTS").map_or(1_000, |it| it.parse().unwrap());
    let (mut panics, mut survivors) = (Vec::new(), 0);
    for _ in 0..count {
        let mut files = sound.files.clone();
        let file = random.usize(..files.len() + 3).saturating_sub(3);
        let (name, bytes) = &mut files[file];
        let place = random.usize(8..bytes.len());
        bytes[place] = if random.bool() {
            random.u8(..)
        } else {
            bytes[place].wrapping_add_signed(random.i8(-2..=2))
        };
        let change = format!("{name}[{place}] = {}", bytes[place]);
        let mut jvm = Jvm::new(Launch { files, ..sound.clone() });
        match catch_unwind(AssertUnwindSafe(|| jvm.run(300_000, &mut ()))) {
            Ok(status) => survivors += usize::from(status == Status::Exited(0)),
            Err(_) => panics.push(change),
        }
    }
    assert!(panics.is_empty(), "{panics:#?}");
    assert!((count / 20..count / 2).contains(&survivors), "{survivors} ran to the end");
}
