//! `heaplab run` for Java.

use std::fs;
use std::io::{BufRead, BufReader, Write};

use heaplab_listing::jar::{self, Class};
use serde_json::{Value, json};

use super::{assert_has, command, file, heaplab, scratch};

const ECHO: &str = r#"package demo;
public class Echo {
    static class Inner { static String word() { return "内"; } }
    public static void main(String[] args) throws Exception {
        System.out.print(Inner.word() + String.join("|", args));
        System.err.print((char) System.in.read());
        System.exit(259);
    }
}"#;

const EXPERIMENTS: &str = "class Book {
    /** VM参数：-Xmx20m -Dn=1 */
    static void one() { System.out.println(System.getProperty(\"n\")); }
    /** VM参数：-Xmx20m -Dn=2 */
    static void two() { System.out.println(System.getProperty(\"n\")); }
}";

#[test]
fn sources_classes_folders_and_jars_have_the_streams_and_exit_code_of_java() {
    let source = file("echo/src/Echo.java", ECHO);
    assert_eq!(heaplab(&["compile", source, "-d", "echo/classes"], "").code, 0);
    let class = |name: &str| {
        let bytes = fs::read(scratch(&format!("echo/classes/{name}.class"))).unwrap();
        Class { name: name.into(), bytes }
    };
    let jar =
        file("echo/echo.jar", &jar::write(&["demo/Echo", "demo/Echo$Inner"].map(class)).unwrap());
    let text = file("echo/pasted.txt", ECHO);
    for path in [source, text, "echo/src", "echo/classes", "echo/classes/demo/Echo.class", jar] {
        let outcome = heaplab(&["run", path, "--", "a b", "--json"], "xy");
        assert_eq!(
            (&*outcome.stdout, &*outcome.stderr, outcome.code),
            ("内a b|--json", "x", 3),
            "{path}"
        );
    }
    let outcome = heaplab(&["run", source, "--", "-verbose", "-cp"], "xy");
    assert_eq!(outcome.stdout, "内-verbose|-cp");
}

#[test]
fn a_folders_other_files_are_resources() {
    file("resources/data/a.txt", "A");
    file(
        "resources/R.java",
        r#"System.out.println(ClassLoader.getSystemResourceAsStream("data/a.txt").read());"#,
    );
    assert_eq!(heaplab(&["run", "resources"], "").stdout, "65\n");
}

#[test]
fn output_comes_before_the_program_waits_and_a_closed_pipe_ends_it() {
    let text =
        r#"System.out.println("ready"); System.in.read(); while (true) System.out.println(1);"#;
    let mut child = command(&["run", file("Waits.java", text)]).spawn().unwrap();
    let first = BufReader::new(child.stdout.take().unwrap()).lines().next();
    assert_eq!(first.unwrap().unwrap(), "ready");
    child.stdin.take().unwrap().write_all(b"x").unwrap();
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_method_runs_with_its_own_flags_unless_they_are_replaced() {
    let outcome = heaplab(&["run", "-"], EXPERIMENTS);
    assert_eq!(outcome.code, 2);
    assert_has(&outcome.stderr, "Book.one and Book.two");
    assert_eq!(heaplab(&["run", "-", "--main", "Book.two"], EXPERIMENTS).stdout, "2\n");
    assert_eq!(
        heaplab(&["run", "-", "--main", "two", "--flags", ""], EXPERIMENTS).stdout,
        "null\n"
    );
    assert_eq!(heaplab(&["run", "-", "--main", "three"], EXPERIMENTS).code, 1);
}

#[test]
fn hotspot_refuses_with_1_and_heaplab_with_2() {
    let run = |flags| heaplab(&["run", "-", "--jdk", "17", "--flags", flags], ECHO);
    let small = run("-Xss128k");
    assert_eq!(small.code, 1);
    assert_has(&small.stdout, "Specify at least 136k");
    assert!(
        small.stderr.starts_with("Error: Could not create") && small.stderr.ends_with("exit.\n")
    );
    let other = run("-Xmx9m -XX:+UseG1GC");
    assert_eq!(other.code, 2);
    assert_has(&other.stderr, "--flags:1:8: error: UseG1GC selects another collector");
    assert_eq!(heaplab(&["run", "-"], "class A { int x = ; }").code, 1);
    assert_eq!(heaplab(&["run", file("Damaged.class", b"\xca\xfe\xba\xbe\0")], "").code, 1);
    assert_eq!(heaplab(&["run", "-", "--main", "A"], "new A").code, 2);
}

#[test]
fn heaplabs_own_notes_are_in_the_json_and_not_in_a_piped_stderr() {
    let text =
        "// -XX:-UseTLAB\nclass A { public static void main(String[] a) { System.out.print(1); } }";
    assert_eq!(heaplab(&["run", "-"], text).stderr, "");
    let mut run: Value =
        serde_json::from_str(&heaplab(&["run", "-", "--json"], text).stdout).unwrap();
    assert_has(
        run["notes"].take()[0].as_str().unwrap(),
        "<stdin>:1:4: warning: Heaplab does not model -XX:-UseTLAB",
    );
    let expected = json!({
        "jdk": 8, "main": "A", "flags": ["-XX:-UseTLAB"], "stdout": "1", "stderr": "", "exitCode": 0, "notes": null
    });
    assert_eq!(run, expected);
}

#[test]
fn a_deadlock_is_named() {
    let outcome = heaplab(&["run", "-"], "Thread.currentThread().join();");
    assert_eq!(outcome.code, 2);
    assert_has(&outcome.stderr, "Every thread is waiting");
}
