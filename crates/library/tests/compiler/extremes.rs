//! No source is so deep, long or circular that the compiler panics or hangs. It may refuse them.

use heaplab_javac::{MAX_NESTING, Options};

use crate::fuzz::survive;
use crate::support::{chosen, in_pairs, report, scratch};
use crate::unit::Unit;

/// A name, and the members of a class. Text between `«` and `»` is repeated, with `#` as a
/// counter and `§` as the number after it.
type Shape = (&'static str, &'static str);

const AROUND: &str = "import java.util.*; import java.util.function.*;
    class Main { static int i; static boolean b; static String s; static int[] a; Main next;
    static <T> T id(T t) { return t; } static <T> T get(Supplier<T> f) { return f.get(); }
    static <T, R> R map(T t, Function<T, R> f) { return f.apply(t); } Main self() { return this; }
    static int two(IntUnaryOperator f) { return 0; } static int two(Predicate<String> f) { return 0; }";

const DEEP: &[Shape] = &[
    ("parentheses", "int x = «(»i«)»;"),
    ("sums", "int x = «i + (»i«)»;"),
    ("negations", "boolean x = «!»b; int y = «- »1;"),
    ("casts", "Object x = «(Object) »i;"),
    ("calls", "int x = «Math.abs(»i«)»;"),
    ("indexes", "int x = «a[»0«]»;"),
    ("conditions", "int x = «b ? »1« : 0»;"),
    ("assignments", "int x = «a[0] += »1;"),
    ("array-initializers", "int«[]» x = «{»«}»;"),
    ("type-arguments", "«List<»String«>» x = new ArrayList<>();"),
    ("wildcards", "«List<? extends »Main«>» x; «List<? extends »Object«>» y = x;"),
    ("blocks", "void f() «{ int v# = i; »«}»"),
    ("ifs", "void f() { «if (b) »i++; }"),
    ("loops", "void f() { «for (int v# : a) »i++; «while (b) »i++; «do »i++;« while (b);» }"),
    ("labels", "void f() { «l#: »break l0; }"),
    ("switches", "void f() { «switch (s) { case \"a\": »i++;«}» }"),
    ("switch-expressions", "int x = «switch (i) { default -> »1«; }»;"),
    ("try-bodies", "int f() { «try { »return i;« } finally { i++; }» }"),
    ("finally-blocks", "void f() { «try { i++; } finally { »i--;«}» }"),
    ("catches", "void f() { «try { i++; } catch (Error e#) { »«}» }"),
    ("resources", "void f(AutoCloseable c) throws Exception { «try (c) { if (b) return; »«}» }"),
    ("monitors", "int f() { «synchronized (s) { »return i;«}» }"),
    ("member-classes", "«class C# { int v# = i; »Object x = Main.this;«}»"),
    ("local-classes", "void f(int p) { «class C# { void g() { »i = p;«} }» }"),
    ("anonymous-classes", "Object x = «new Object() { Object x = »next«; }»;"),
    ("lambdas", "void f(int p) { «Runnable r# = () -> { »i = p;«};» }"),
    ("annotations", "@interface A { A value(); } «@A(»«)» int x;"),
    ("record-patterns", "record R(Object o) { } boolean x = (Object) s instanceof «R(»var v«)»;"),
    ("generic-calls", "String x = «id(»s«)»;"),
    ("growing-calls", "Object x = «Arrays.asList(»1, 2.0«)»;"),
    ("diamonds", "List<String> x = «new ArrayList<>(»«)»;"),
    ("suppliers", "String x = «get(() -> »s«)»;"),
    ("implicit-lambdas", "String x = «map(s, v# -> »v0«)»;"),
    ("block-lambdas", "String x = «map(s, v# -> { return »v0«; })»;"),
    ("overloaded-lambdas", "int x = «two((int v#) -> »1«)»;"),
    ("wrong-lambdas", "int x = «map(s, v# -> »missing«)»;"),
    ("generic-conditions", "Object x = «id(b ? null : »1«)»;"),
    ("anonymous-diamonds", "Object x = «id(new ArrayList<>() { Object x = »1«; })»;"),
    (
        "doubling-types",
        "void f() { var v0 = 1; «var v§ = new AbstractMap.SimpleEntry<>(v#, v#); »}",
    ),
    (
        "interface-diamonds",
        "interface I0 { } «interface J# extends I# { } interface I§ extends I#, J# { void f(); } »",
    ),
];

const LONG: &[Shape] = &[
    ("sum", "int x = «i + »i;"),
    ("constant-sum", "int x = «1 + »1;"),
    ("concatenation", "String x = «s + »s;"),
    ("constant-concatenation", "String x = «\"ab\" + »\"\";"),
    ("conjunction", "boolean x = «b && »b;"),
    ("calls", "Main x = self()«.self()»;"),
    ("fields", "Main x = next«.next»;"),
    ("package-name", "p«.p».C x;"),
    ("indexes", "int x = a«[0]»;"),
    ("dimensions", "int«[]» x;"),
    ("else-if", "void f() { «if (i == #) i++; else »i--; }"),
    ("conditions", "int x = «i == # ? 1 : »0;"),
    ("assignments", "int x = «i = »0;"),
    ("statements", "void f() { «i++; »}"),
    ("locals", "void f() { «long v#; »}"),
    ("cases", "void f() { switch (i) { «case #: »} }"),
    ("arguments", "Object x = Arrays.asList(«#, »0);"),
    ("parameters", "void f(«int p#, »int last) { }"),
    ("elements", "int[] x = {«#, »};"),
    ("constants", "«static final long C# = #L; »"),
    ("forward-constants", "«static final int C# = Main.C§ + 1; »"),
    ("enum-constants", "enum E { «C#, »}"),
    ("superclasses", "«class C# extends C§ { } »"),
];

/// As long as they may be and still compile.
const WIDE: &[Shape] = &[
    (
        "overriding",
        "static class C0<T> { T f(T t) { return t; } }
        «static class C§<T> extends C#<T> { T f(T t) { return t; } } »",
    ),
    ("overloads", "«class A# { } void f(A# a) { } void f(A#[] a) { } void f(A# a, int b) { } »"),
];

const CIRCULAR: &[Shape] = &[
    ("classes", "class A extends B { } class B extends A { } Runnable x = new A().f;"),
    ("interfaces", "interface A extends B { } interface B extends A { } A x = () -> { };"),
    ("own-member", "class A extends A.B { class B extends A { } }"),
    ("inherited-member", "class A extends B.C { } class B extends A.C { }"),
    ("bounds", "<T extends U, U extends T> void f(T t) { t.g(); f(t); Number n = t; }"),
    ("constants", "static final int X = Main.Y, Y = Main.X; int y = switch (i) { case X -> 1; };"),
    ("constructors", "Main() { this(1); } Main(int n) { this(); }"),
    (
        "sealed",
        "sealed interface A extends B permits B { } sealed interface B extends A permits A { }
        int f(A x) { return switch (x) { case Runnable r -> 1; }; }",
    ),
    (
        "record",
        "record R(R l, R r) { } int f(R x) { return switch (x) { case R(R(R l, R m), R r) -> 1; }; }",
    ),
    (
        "local-classes",
        "void f(int p) { class A { class B extends A { A a = new B() { int q = p; }; } } }",
    ),
    (
        "subtyping",
        "interface N<Z> { } class C implements N<N<? super C>> { } N<? super C> x = new C();",
    ),
    (
        "expansive",
        "interface N<Z> { } class C<X> implements N<N<? super C<C<X>>>> { }
        N<? super C<Main>> x = new C<Main>(); Object y = (N<? super C<String>>) new C<Main>();",
    ),
    (
        "upper-bound",
        "class A<T> implements Supplier<A<A<T>>> { public A<A<T>> get() { return null; } }
        class B<T> implements Supplier<B<B<T>>> { public B<B<T>> get() { return null; } }
        Object x = Arrays.asList(new A<Main>(), new B<Main>()).get(0).get().get();",
    ),
    ("inference", "<T extends List<U>, U extends List<T>> T f(U u) { return f(f(f(null))); }"),
];

#[test]
fn extreme_shapes_do_no_harm() {
    // A level of some shapes costs the parser two or three of its own.
    let depths = [30, MAX_NESTING / 3 - 3, MAX_NESTING / 2 - 3, MAX_NESTING - 5, MAX_NESTING];
    let families = [
        ("deep", DEEP, &depths[..]),
        ("long", LONG, &[50_000]),
        ("wide", WIDE, &[400]),
        ("circular", CIRCULAR, &[1]),
    ];
    let mut units = Vec::new();
    for (family, shapes, counts) in families {
        for (name, members) in shapes {
            units.extend(counts.iter().map(|&count| {
                let text = format!("{AROUND}\n{}\n}}", expand(members, count));
                Unit::of_one_file(format!("{family}-{name}-{count}"), text)
            }));
        }
    }
    let folder = scratch("extremes");
    let options = Options { jdk: 25, is_forgiving: false };
    report(in_pairs(&chosen(units, |it| &it.name), |unit| survive(unit, options, &folder)));
}

fn expand(template: &str, count: usize) -> String {
    let mut text = String::new();
    for (index, piece) in template.split(['«', '»']).enumerate() {
        for n in 0..if index % 2 == 1 { count } else { 1 } {
            text += &piece.replace('#', &n.to_string()).replace('§', &(n + 1).to_string());
        }
    }
    text
}
