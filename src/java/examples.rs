//! Short programs that show what the compiler makes of Java. Their code is in `www/java`.

use heaplab_picture::Language;

#[derive(PartialEq, Eq)]
pub struct Example {
    pub file: &'static str,
    pub title: &'static str,
    lesson: &'static str,
    code: &'static str,
    /// Part of the line that is lit when the example opens.
    pub spot: &'static str,
}

macro_rules! examples {
    ($($class:literal $title:literal $spot:literal)*) => {
        /// The first is what a first visit shows.
        pub static EXAMPLES: &[Example] = &[$(Example {
            file: concat!($class, ".java"),
            title: $title,
            spot: $spot,
            lesson: concat!($title, ".lesson"),
            code: include_str!(concat!("../../www/java/", $class, ".java")),
        }),*];
    };
}

examples! {
    "Hello" "tab.example.hello" "println"
    "Pool" "tab.example.pool" "name.length()"
    "Folding" "tab.example.folding" "int day"
    "Outer" "tab.example.outer" "count += step"
    "Bridge" "tab.example.bridge" "class Bridge"
    "Finally" "tab.example.finally" "result = 0;"
    "Lambda" "tab.example.lambda" "x -> x"
    "Sugar" "tab.example.sugar" "for (int"
}

impl Example {
    /// The code, under its lesson as a comment.
    pub fn text(&self, language: Language) -> String {
        let lesson = language.word(self.lesson);
        lesson.lines().flat_map(|line| ["// ", line, "\n"]).chain(["\n", self.code]).collect()
    }
}
