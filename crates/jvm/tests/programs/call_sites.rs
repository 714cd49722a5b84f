//! Hidden classes are not verified, so the JVM must refuse a call site whose parts do not fit.

use std::panic::{AssertUnwindSafe, catch_unwind};

use heaplab_classfile::ClassFile;
use heaplab_classfile::attribute::{BootstrapMethod, Info};
use heaplab_javac::Source;
use heaplab_jvm::Jvm;

use crate::harness::{finish, launch};

const PROGRAM: &str = r#"// jdk: 21
    import java.util.function.*;
    public record Main(long size, String name, int[] parts) {
        enum Color { RED }
        public static void main(String[] args) {
            Main it = new Main(1, "a", null);
            long wide = args.length;
            LongFunction<Object> make = n -> new Main(n + wide, it.name, null);
            ToDoubleFunction<Main> size = Main::size;
            Supplier<Object> fresh = (Supplier<Object> & java.io.Serializable) Object::new;
            Runnable hash = it::hashCode;
            hash.run();
            int kind = switch (fresh.get()) { case String s -> 1; case Color.RED -> 2; default -> 3; };
            int shade = switch (Color.RED) { case RED -> 4; case Color c -> 5; };
            System.out.println(make.apply(2) + " " + size.applyAsDouble(it) + it.equals(make.apply(1)) + kind + shade);
        }
    }"#;

fn bootstrap_methods(class: &mut ClassFile) -> &mut [BootstrapMethod] {
    let found = class.attributes.iter_mut().find_map(|it| match &mut it.info {
        Info::BootstrapMethods(methods) => Some(methods),
        _ => None,
    });
    found.unwrap()
}

#[test]
fn a_site_with_the_parts_of_another_never_causes_a_panic() {
    let sound = launch(&[Source { name: "Main.java", text: PROGRAM }]);
    let printed = finish(Jvm::new(sound.clone()), 100_000).out;
    assert_eq!(printed, "Main[size=2, name=a, parts=null] 1.0true34\n");
    let place = sound.files.iter().position(|it| it.0 == "Main.class").unwrap();
    let (mut random, mut refused) = (fastrand::Rng::with_seed(1), 0);
    for _ in 0..200 {
        let mut class = ClassFile::read(&sound.files[place].1).unwrap();
        let methods = bootstrap_methods(&mut class);
        let other = random.choice(&*methods).unwrap().clone();
        let method = &mut methods[random.usize(..methods.len())];
        let position = random.usize(..method.bootstrap_arguments.len());
        match random.u8(..6) {
            0 => *method = other,
            1 => method.bootstrap_method_ref = other.bootstrap_method_ref,
            2 => method.bootstrap_arguments.truncate(position),
            _ => {
                method.bootstrap_arguments[position] =
                    random.choice(other.bootstrap_arguments).unwrap()
            }
        }
        let (change, mut launch) = (format!("{method:?}"), sound.clone());
        launch.files[place].1 = class.write().unwrap();
        let outcome = catch_unwind(AssertUnwindSafe(|| finish(Jvm::new(launch), 100_000)));
        refused += usize::from(outcome.expect(&change).err.contains("BootstrapMethodError"));
    }
    assert!(refused > 40, "{refused} were refused");
}
