//! On JDK 8 a program may write to the library's private fields. That must harm only the program.

use heaplab_javac::Source;
use heaplab_jvm::Status;

use crate::harness::{finish, start};

const PLAIN: &str =
    r#"public class Plain { public int number; public static Object shared = "s"; }"#;

#[test]
fn no_value_in_a_field_of_the_library_breaks_the_machine() {
    let sources = [
        Source { name: "Tampering.java", text: include_str!("Tampering.java") },
        Source { name: "Plain.java", text: PLAIN },
    ];
    let outcome = finish(start(&sources), 100_000);
    assert_eq!(
        (&*outcome.out, outcome.status),
        ("true\ns\n", Status::Exited(0)),
        "{}",
        outcome.err
    );
}
