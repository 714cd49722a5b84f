use super::*;

/// Compiles into a fresh folder, and returns also the files that it then holds.
fn compile(folder: &str, arguments: &[&str], stdin: &str) -> (Outcome, Vec<String>) {
    let _ = fs::remove_dir_all(scratch(folder));
    let outcome = heaplab(&[&["compile", "-d", folder], arguments].concat(), stdin);
    let entries = walkdir::WalkDir::new(scratch(folder)).sort_by_file_name().into_iter().flatten();
    let files = entries.filter(|entry| entry.file_type().is_file());
    let inside = |path: &Path| path.strip_prefix(scratch(folder)).unwrap().display().to_string();
    (outcome, files.map(|entry| inside(entry.path())).collect())
}

#[test]
fn the_sources_of_a_folder_become_class_files_in_their_packages() {
    file("farm/Hen.java", "package farm; public class Hen { class Egg {} }");
    let main = file("farm/deep/Main.java", "class Main { farm.Hen hen; }");
    let (outcome, written) = compile("farm-out", &["farm", main], "");
    assert_eq!((outcome.code, &*outcome.stdout, &*outcome.stderr), (0, "", ""));
    assert_eq!(written, ["Main.class", "farm/Hen$Egg.class", "farm/Hen.class"]);

    let user = "class User { farm.Hen hen; }";
    assert_eq!(compile("user-out", &["-"], user).0.code, 1);
    assert_eq!(compile("user-out", &["-", "--class-path", "farm-out"], user).1, ["User.class"]);
}

#[test]
fn an_error_gives_its_place_its_line_and_a_fix_and_nothing_is_written() {
    let good = file("Good.java", "class Good {}");
    let bad = file("Bad.java", "class Bad {\r\n  String 名 = \"一\"；\r\n}");
    let (outcome, written) = compile("bad-out", &[good, bad], "");
    assert_eq!((outcome.code, written), (1, vec![]));
    assert!(outcome.stderr.starts_with("Bad.java:2:17: error: `；`"), "{}", outcome.stderr);
    assert_has(&outcome.stderr, "2 |   String 名 = \"一\"；\n  |                   ^^\nhelp: ");
    assert_has(&compile("bad-out", &[bad, "--lang", "zh-Hans"], "").0.stderr, "错误：");
}

#[test]
fn a_missing_import_is_a_note_unless_strict() {
    let source = "class Lists { List<String> all = new ArrayList<>(); }";
    let (outcome, written) = compile("lists-out", &["-"], source);
    assert_eq!((outcome.code, written), (0, vec!["Lists.class".into()]));
    assert_has(&outcome.stderr, ": note: ");
    assert_eq!(compile("lists-out", &["-", "--strict"], source).0.code, 1);
}

#[test]
fn the_jdk_is_the_option_or_the_comment_or_the_oldest_that_will_do() {
    let jdk = |arguments: &[&str], source: &str| {
        let (outcome, _) = compile("jdk-out", &[&["-"], arguments].concat(), source);
        (fs::read(scratch("jdk-out/A.class")).ok().map(|class| class[7] - 44), outcome.stderr)
    };
    assert_eq!(jdk(&[], "class A {}"), (Some(8), String::new()));
    assert_eq!(jdk(&[], "// A title\n// jdk: 21\nclass A {}").0, Some(21));
    assert_eq!(jdk(&[], "class A {}\n// jdk: 21").0, Some(8));
    assert_eq!(jdk(&["--jdk", "25"], "// jdk: 21\nclass A {}").0, Some(25));
    assert_has(
        &jdk(&[], "// jdk: 11\nclass A {}").1,
        ":1:9: note: Heaplab does not model JDK `11`",
    );

    let newer = "class A {\n String s = \"-\".repeat(3);\n}";
    let (version, said) = jdk(&[], newer);
    assert_eq!(version, Some(17));
    assert!(said.starts_with("<stdin>:2:") && said.contains("compiled for JDK 17"), "{said}");
    assert_eq!(jdk(&["--jdk", "8"], newer).0, None);
}

#[test]
fn nesting_compiles_up_to_its_limit_and_past_it_exits_with_2() {
    let nested = |depth| {
        format!("class A {{ int a = {}1{}; }}", "Math.abs(".repeat(depth), ")".repeat(depth))
    };
    assert_eq!([190, 300].map(|depth| compile("deep-out", &["-"], &nested(depth)).0.code), [0, 2]);
}

#[test]
fn what_cannot_be_compiled_at_all_exits_with_2() {
    let half = " ".repeat(2 << 20) + "\n";
    file("no-sources/notes.txt", "");
    let calls: [(&[&str], &str); 6] = [
        (&[file("Half1.java", &half), file("Half2.java", &half)], "4 MB in all"),
        (&["Absent.java"], "Absent.java: cannot be read"),
        (&["no-sources"], "no .java file"),
        (&[file("Given.class", "")], "--class-path"),
        (&[file("Gbk.java", b"// \xb5\xb0\nclass A {}")], "--encoding gbk"),
        (&["-", "--class-path", "absent.jar"], "absent.jar: cannot be read"),
    ];
    for (arguments, reason) in calls {
        let (outcome, written) = compile("refused-out", arguments, "");
        assert_eq!((outcome.code, written), (2, vec![]), "{arguments:?}");
        assert_has(&outcome.stderr, reason);
    }
    let blocked = heaplab(&["compile", "-", "-d", file("a-file", "")], "class A {}");
    assert_eq!(blocked.code, 2);
    assert_has(&blocked.stderr, "A.class: cannot be written");
}
