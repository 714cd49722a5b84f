//! Boolean expressions, which are compiled to jumps and only become a value if they must.

use heaplab_classfile::opcode::Opcode::{self, *};

use super::code::nth;
use super::frame::Kind;
use super::jump::{Jumps, opposite};
use super::method::Generator;
use crate::lower::Value;
use crate::model::Constant;
use crate::tree::{Binary, Primitive, Unary};
use crate::typed::ExpressionKind;
use crate::types::Type;

/// A test that has been compiled up to its last branch, which can still be made either way round.
pub struct Condition<'c> {
    last: Test,
    pub when_true: Jumps<'c>,
    pub when_false: Jumps<'c>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Test {
    Known(bool),
    /// It is true if this branch is taken. The operands are on the stack.
    Branch(Opcode),
}

impl<'c> Condition<'c> {
    pub fn new(last: Test) -> Self {
        Condition { last, when_true: Jumps::new(), when_false: Jumps::new() }
    }

    /// True wherever these jumps are not taken.
    pub fn unless(when_false: Jumps<'c>) -> Self {
        Condition { when_false, ..Condition::new(Test::Known(true)) }
    }

    /// Whether it can have no other outcome.
    pub fn is_known(&self, outcome: bool) -> bool {
        self.last == Test::Known(outcome)
            && if outcome { &self.when_false } else { &self.when_true }.is_empty()
    }

    pub fn negated(self) -> Self {
        let last = match self.last {
            Test::Known(value) => Test::Known(!value),
            Test::Branch(opcode) => Test::Branch(opposite(opcode)),
        };
        Condition { last, when_true: self.when_false, when_false: self.when_true }
    }
}

impl<'c> Generator<'_, '_, 'c> {
    /// Goes on if the condition holds, and returns the jumps that are taken if it does not.
    pub fn require(&mut self, condition: Condition<'c>) -> Jumps<'c> {
        let mut failures = condition.when_false;
        failures.extend(match condition.last {
            Test::Known(true) => Jumps::new(),
            Test::Known(false) => self.code.goto(),
            Test::Branch(opcode) => self.code.branch(opposite(opcode)),
        });
        self.code.land(condition.when_true);
        failures
    }

    pub fn test(&mut self, value: Value<'c>) -> Jumps<'c> {
        let condition = self.condition(value);
        self.require(condition)
    }

    pub fn condition(&mut self, value: Value<'c>) -> Condition<'c> {
        match value.kind {
            _ if !self.code.is_reachable() => Condition::new(Test::Known(false)),
            ExpressionKind::Constant(Constant::Boolean(value)) => {
                Condition::new(Test::Known(value))
            }
            ExpressionKind::Unary(Unary::Not, operand) => self.condition(operand).negated(),
            ExpressionKind::And(operands) => self.all(operands, true),
            ExpressionKind::Or(operands) => self.all(operands, false).negated(),
            ExpressionKind::Comparison { operator, as_type, left, right } => {
                Condition::new(Test::Branch(self.compare(operator, as_type, left, right)))
            }
            ExpressionKind::Matches(operand, pattern) => self.matches(operand, pattern),
            ExpressionKind::Switch(switch) if value.ty == Type::BOOLEAN => {
                self.switch_expression(switch, value, true)
            }
            ExpressionKind::Conditional { condition, then, otherwise }
                if value.ty == Type::BOOLEAN =>
            {
                if let Some(Constant::Boolean(is_then)) = condition.constant() {
                    return self.condition(if is_then { then } else { otherwise });
                }
                let to_otherwise = self.test(condition);
                let when_false = self.test(then);
                let when_true = self.code.goto();
                self.code.land(to_otherwise);
                let mut result = self.condition(otherwise);
                result.when_true.extend(when_true);
                result.when_false.extend(when_false);
                result
            }
            _ => {
                self.value(value, Type::BOOLEAN);
                Condition::new(Test::Branch(Ifne))
            }
        }
    }

    /// Whether every operand is as `wanted`. It stops at the first that is not.
    fn all(&mut self, operands: &[Value<'c>], wanted: bool) -> Condition<'c> {
        let mut so_far = Condition::new(Test::Known(true));
        for operand in operands {
            if so_far.is_known(false) {
                break;
            }
            let mut failures = self.require(so_far);
            let next = self.condition(operand);
            so_far = if wanted { next } else { next.negated() };
            failures.append(&mut so_far.when_false);
            so_far.when_false = failures;
        }
        so_far
    }

    /// Pushes the operands, and returns the branch that is taken if the comparison holds.
    fn compare(
        &mut self,
        operator: Binary,
        as_type: Option<Primitive>,
        left: Value<'c>,
        right: Value<'c>,
    ) -> Opcode {
        use Binary::*;
        let places = [Equal, NotEqual, Less, GreaterEqual, Greater]
            .iter()
            .position(|&it| it == operator)
            .unwrap_or(5);
        let ty = as_type.map_or(self.cx.object(), Type::Primitive);
        self.value(left, ty);
        let kind = as_type.map(Kind::of);
        match (kind, right.kind) {
            (None, ExpressionKind::Null) => return nth(Ifnull, places),
            (
                Some(Kind::Int),
                ExpressionKind::Constant(Constant::Int(0) | Constant::Boolean(false)),
            ) => return nth(Ifeq, places),
            _ => self.value(right, ty),
        }
        // The two forms differ in what NaN gives, and it must make the comparison false.
        let for_nan = usize::from(matches!(operator, Less | LessEqual));
        let opcode = match kind {
            None => return nth(IfAcmpeq, places),
            Some(Kind::Long) => Lcmp,
            Some(Kind::Float) => nth(Fcmpl, for_nan),
            Some(Kind::Double) => nth(Dcmpl, for_nan),
            Some(_) => return nth(IfIcmpeq, places),
        };

        self.code.simple(opcode, 2, Some(Kind::Int));
        nth(Ifeq, places)
    }

    /// Pushes 1 or 0.
    pub fn boolean(&mut self, value: Value<'c>) {
        let when_false = self.test(value);
        self.either(when_false, &mut |this, is_first| this.code.int(is_first.into()));
    }

    pub fn conditional(
        &mut self,
        condition: Value<'c>,
        [then, otherwise]: [Value<'c>; 2],
        ty: Type<'c>,
    ) {
        if let Some(Constant::Boolean(is_then)) = condition.constant() {
            return self.value(if is_then { then } else { otherwise }, ty);
        }

        self.mark_finely(condition.span.start);
        let when_false = self.test(condition);
        self.either(when_false, &mut |this, is_first| {
            let branch = if is_first { then } else { otherwise };
            this.mark_finely(this.lines.position(branch));
            this.value(branch, ty);
            if ty != Type::Null {
                this.code.widen_top(this.kind(ty));
            }
        });
    }

    /// Generates a first branch here, and a second where the jumps go.
    fn either(&mut self, to_second: Jumps<'c>, branch: &mut dyn FnMut(&mut Self, bool)) {
        if self.code.is_reachable() {
            branch(self, true);
        }
        let to_end = self.code.goto();
        self.code.land(to_second);
        if self.code.is_reachable() {
            branch(self, false);
        }
        self.code.land(to_end);
    }
}
