//! Java as people paste it compiles to what the clean source does, with a note of what was mended.

use heaplab_javac::{Compiled, Diagnostic, Options, Source, compile};
use heaplab_library::{BUNDLE, Library};

const CLEAN: &str = "package a.b;\npublic class A {\n    int[] table = {\n1,\n2,\n};\n    void f() { System.out.println(\"你好 &lt;\"); }\n}\n";

fn compiled(text: &str, is_forgiving: bool) -> Compiled {
    compile(
        &[Source { name: "Main.java", text }],
        &Library::open(BUNDLE).unwrap(),
        Options { jdk: 8, is_forgiving },
    )
}

fn keys(list: &[Diagnostic]) -> Vec<&str> {
    list.iter().map(|it| it.problem.message.key.trim_start_matches("compile.")).collect()
}

/// It gives these classes with these notes, and strictly it is refused.
#[track_caller]
fn check(text: &str, classes: &[&str], notes: &[&str]) {
    let found = compiled(text, true);
    assert_eq!((keys(&found.errors), keys(&found.notes)), (vec![], notes.to_vec()), "{text}");
    assert_eq!(Vec::from_iter(found.classes.iter().map(|it| &it.name)), classes);
    assert_eq!(compiled(text, false).errors.is_empty(), notes.is_empty(), "{text}");
}

fn numbered(form: fn(usize, &str) -> String) -> String {
    (1..).zip(CLEAN.lines()).map(|(number, line)| form(number, line)).collect()
}

#[test]
fn how_it_is_saved_changes_no_byte() {
    let forms = [
        CLEAN.replace('\n', "\r\n"),
        format!("\u{feff}{CLEAN}"),
        CLEAN.replace("    ", "\u{a0}\u{a0}"),
    ];
    for text in forms {
        assert_eq!(compiled(&text, true), compiled(CLEAN, true));
    }
}

#[test]
fn what_comes_along_from_a_web_page_is_skipped() {
    let forms = [
        numbered(|number, line| format!("{number} {line}\n")),
        numbered(|number, line| format!("{number:2}. {line}\r\n")),
        numbered(|number, line| format!("{number:02}\t{line}\n")),
        CLEAN.to_string() + &numbered(|number, _| format!("{number}\n")),
        format!("{CLEAN}复制代码\n"),
        format!("{CLEAN}```\n"),
        format!(
            "{CLEAN}————————————————\n版权声明：本文为原创文章。\n原文链接：https://example.com/1\n"
        ),
    ];
    for text in forms {
        check(&text, &["a/b/A"], &["page_debris"]);
        assert_eq!(compiled(&text, true).classes, compiled(CLEAN, true).classes, "{text}");
    }
    for text in ["1 class A {\n2\n3 }", " 9. class A {\r\n10. }", "class A {\n}\n1\n2"] {
        check(text, &["A"], &["page_debris"]);
    }
    check(&format!("```java\n{CLEAN}```"), &["a/b/A"], &["page_debris"]);
}

#[test]
fn escaped_html_gets_one_error() {
    let text =
        "class A {\n java.util.List&lt;String&gt; a;\n boolean b = 1 &lt; 2 &amp;&amp; true;\n}";
    assert_eq!(keys(&compiled(text, true).errors), ["html_entity"]);
}

#[test]
fn files_that_follow_each_other_are_compiled_apart() {
    check(
        &format!("{CLEAN}\npackage c;\nimport a.b.A;\nclass B extends A {{ }}"),
        &["a/b/A", "c/B"],
        &["several_files"],
    );
    check(
        "class A { }\nimport java.util.*;\nclass B extends A { List<A> all; }",
        &["A", "B"],
        &["several_files"],
    );
}

#[test]
fn a_missing_import_is_added() {
    check("class A { List<WeakReference<A>> all; }", &["A"], &["import_added", "import_added"]);
}

#[test]
fn an_unused_import_of_the_jdks_is_no_fault_until_it_is_used() {
    let imports = "import java.awt.*; import javax.swing.JFrame; import sun.reflect.*;";
    check(&format!("{imports} class A {{ }}"), &["A"], &[]);
    assert_eq!(
        keys(&compiled(&format!("{imports} class A {{ JFrame f; }}"), true).errors),
        ["library_class"]
    );
}

#[test]
fn fragments_get_a_class_and_a_method() {
    check("static int count; void grow() { count++; }", &["Main"], &["wrapped_members"]);
    check(
        "class Hen { }\nint n = 2;\nint twice() { return 2 * n; }\nSystem.out.println(twice() + \"\" + new Hen());",
        &["Main", "Main$Hen"],
        &["wrapped_statements"],
    );
    let main = compiled("public static void main(String[] args) { new ArrayList<>(); }", true);
    assert_eq!(keys(&main.notes), ["wrapped_members", "import_added"]);
}
