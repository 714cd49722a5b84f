//! How the class files of the JDKs differ: the first JDK whose compiler does each thing.

use crate::context::Context;

/// `invokedynamic` joins strings, where a `StringBuilder` did.
pub const INDY_CONCATENATION: u8 = 9;
/// `Objects.requireNonNull` checks for null, where `getClass` did.
pub const REQUIRE_NON_NULL: u8 = 9;
/// An anonymous class in a static context is no longer `static` and `final`.
pub const PLAIN_ANONYMOUS_CLASSES: u8 = 9;
/// A lambda inside a lambda is named after the method, and not `null`.
pub const NAMED_NESTED_LAMBDAS: u8 = 9;
/// More instructions get a line number of their own, such as each branch of `?:`.
pub const FINER_LINES: u8 = 9;
/// A cast is no longer doubled, nor is the new value of a boxed `x++` kept in a local.
pub const LEAN_CONVERSIONS: u8 = 9;
/// An argument is cast to its parameter's inferred type, and not just the declared one.
pub const INFERRED_CASTS: u8 = 9;
/// The unknown parameters of a constructor in a class file are `arg0` and so on, and not `x0`.
pub const ARG_NAMES: u8 = 11;
/// The classes of a nest use each other's private members without accessors.
pub const NESTMATES: u8 = 11;
/// `try` with resources needs no `finally` handler.
pub const COMPACT_RESOURCES: u8 = 11;
/// An enum's array of constants is made in `$values`.
pub const VALUES_METHOD: u8 = 15;
pub const RECORDS: u8 = 16;
pub const SEALED_CLASSES: u8 = 17;
/// All floating-point arithmetic is strict, so no method is marked so.
pub const ALWAYS_STRICT: u8 = 17;
/// `this$0` is left out if only constructors use it.
pub const OPTIONAL_OUTER_FIELD: u8 = 18;
/// A call of `Object`'s method on an interface names the interface.
pub const EXACT_QUALIFIERS: u8 = 18;
/// A cast to an array type is left out where it cannot fail.
pub const LEAN_ARRAY_CASTS: u8 = 21;
/// `SwitchBootstraps` and `MatchException` exist.
pub const PATTERN_SWITCH: u8 = 21;
/// A switch on an enum of the same nest uses the ordinals directly.
pub const ORDINAL_SWITCH: u8 = 21;
/// `MethodParameters` marks the parameters that the source does not have.
pub const PARAMETER_FLAGS: u8 = 21;
/// Lambdas are lifted last, and numbered from the outside in, from 0 for each method name.
pub const LATE_LAMBDAS: u8 = 23;
/// A local class inside another has its own copy of a captured variable.
pub const OWN_CAPTURES: u8 = 25;
/// A constructor checks its outer instance for null, and reads captured values from parameters.
pub const FLEXIBLE_CONSTRUCTORS: u8 = 25;
/// `typeSwitch` is given the selector's own type.
pub const TYPED_SELECTOR: u8 = 25;
/// The launcher runs a `main` that is not `public static void main(String[])`.
pub const INSTANCE_MAIN: u8 = 25;

impl Context<'_> {
    pub fn targets(&self, since: u8) -> bool {
        self.options.jdk >= since
    }
}
