use heaplab_api::{Checked, Failure, Ran, RunOptions, check, resolve, run};
use heaplab_picture::Language::{English, Simplified};
use heaplab_picture::examples::Example;

const JAVA: &str = "// A demo\nimport java.util.*;\n\npublic class Main {\n}\n";

fn ran(text: &str) -> Ran {
    run(text, &RunOptions::default())
}

#[track_caller]
fn only_failure(text: &str) -> (u32, u32, String) {
    let [Failure { line, column, message }] = check(text, English).failures.try_into().unwrap();
    (line, column, message)
}

#[test]
fn false_claims_come_first_and_then_the_mistake_with_its_suggestion() {
    let Checked { claims, failures } =
        check("local a = new A\nexpect A alive\n  expect A age 2\ngc minr", English);
    let places: Vec<_> = failures.iter().map(|failure| (failure.line, failure.column)).collect();
    assert_eq!((claims, places), (2, vec![(3, 3), (4, 4)]));
    assert!(failures[1].message.ends_with(". Did you mean `minor`?"), "{failures:?}");
    assert!(check("gc minr", Simplified).failures[0].message.ends_with("。是不是想写 `minor`？"));
}

#[test]
fn a_limit_is_a_failure() {
    assert!(only_failure(&"#".repeat((4 << 20) + 1)).2.contains("4 MB"));
    assert!(only_failure("repeat 20000000\ngc minor\nend").2.contains("10 million"));
}

#[test]
fn a_run_is_told_and_its_problems_have_no_drawing() {
    let Ran { stdout, stderr, exit_code, .. } = ran("local a = new A\nexpect A age 2");
    assert!(stdout.contains("   1 | A (32 B) is born in Eden"), "{stdout}");
    assert!(stdout.ends_with("<stdin>: 0 of 1 claim holds\n"), "{stdout}");
    assert!(stderr.starts_with("<stdin>:2: expect A age 2: "), "{stderr}");
    assert_eq!((stderr.lines().count(), exit_code), (1, 1));
}

#[test]
fn options_replace_the_scenes_settings() {
    let with = |jdk, flags: &str| {
        let options = RunOptions {
            jdk: Some(jdk),
            flags: Some(flags.into()),
            language: English,
            ..Default::default()
        };
        run("flags -Xmx2x\ngc minor", &options)
    };
    assert!(with(21, "-Xlog:gc").stdout.contains("GC(0) Pause Young"));
    assert_eq!(with(8, "-Xmx3x").exit_code, 1);
    let Ran { stdout, stderr, exit_code, .. } = with(11, "");
    assert_eq!((&*stdout, exit_code), ("", 2));
    assert!(stderr.contains("JDK 11"), "{stderr}");
}

#[test]
fn only_the_end_of_a_long_output_is_kept_and_it_says_so() {
    let text = format!("say {}\n", "words ".repeat(200)).repeat(2000) + "expect threshold 15";
    let stdout = ran(&text).stdout;
    let (notice, rest) = stdout.split_once('\n').unwrap();
    assert!(notice.contains("only the last 1 MB"), "{notice}");
    assert!((1_000_000..=1 << 20).contains(&rest.len()));
    assert!(rest.ends_with("1 of 1 claim holds\n"));
}

#[test]
fn java_is_named_but_a_stray_comment_is_a_scenes_mistake() {
    for java in [JAVA, "// heaplab\nint x;", "/** Doc. */\nclass A {}", "void main() {}"] {
        let Ran { stdout, stderr, exit_code, .. } = ran(java);
        assert_eq!((&*stdout, exit_code), ("", 2));
        assert!(stderr.contains("only a scene will do"), "{stderr}");
        assert!(only_failure(java).2.contains("only a scene will do"));
    }
    assert!(only_failure("// a comment\nsay class A {}").2.contains("`#`"));
}

#[test]
fn every_example_is_checked_by_its_name() {
    for example in Example::all() {
        let text = format!("\u{feff}# heaplab\r\n\r\n  EXAMPLE {} # why\r\n# end", example.name());
        assert_eq!(resolve(&text), Ok(Some(example)));
        assert_eq!(check(&text, English), check(example.source(), English));
    }
    assert!(ran("example weak").stdout.contains("<stdin> (example weak): "));
    assert_eq!(resolve("local example = new Example"), Ok(None));
}

#[test]
fn an_unknown_example_gets_its_place_and_the_nearest_name() {
    let (line, column, message) = only_failure("# one\nexample phantm");
    assert_eq!((line, column), (2, 9));
    assert!(message.ends_with("Did you mean `phantom`?"), "{message}");
    assert!(only_failure("example zzz").2.contains("first-visit, roots"));
    assert!(only_failure("example").2.contains("example weak"));
    assert_eq!(only_failure("example weak now").1, 14);
    assert!(ran("example phantm").stderr.starts_with("<stdin>:1:9: error: "));
}

#[test]
fn an_example_must_stand_alone() {
    for (text, at) in [("example weak\ngc full", 1), ("gc full\nexample weak", 2)] {
        let (line, _, message) = only_failure(text);
        assert!(line == at && message.contains("must stand alone"), "{line}: {message}");
    }
}
