//! Java, from its comments to its exit code.

mod choice;
mod comments;
mod likeness;
mod logs;

use heaplab_api::java::is_java;

#[test]
fn bare_statements_are_java_and_a_scenes_slip_is_not() {
    for java in
        ["System.out.println(1);", "// jdk: 8\nint x = 1;", "static void f() {}", "class A {"]
    {
        assert!(is_java(java), "{java}");
    }
    for scene in
        ["", "new A", "new A;", "local a = null;", "say int x = 1;", "# a;\ngc minor", "// a"]
    {
        assert!(!is_java(scene), "{scene}");
    }
}
