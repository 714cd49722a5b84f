//! The interpreter's loop.

mod arithmetic;
mod calls;
mod exceptions;
mod faults;
mod link;
mod null_pointers;
mod reflective_frames;

pub(crate) use calls::{Frame, WINDOW};
pub(crate) use exceptions::SPARE_ERRORS;

use crate::Jvm;
use crate::classes::Cell;
use crate::code::{Kind, Op};
use crate::memory::{reference, slot};
use crate::natives::Arguments;
use crate::trap::{Result, Trap};

impl Jvm {
    /// Runs the current thread until it traps, or its turn or the work is used up.
    pub(crate) fn interpret(&mut self, work: &mut u32) -> Result<()> {
        let granted = self.threads.grant(*work);
        // Taken out, so that the frame's slots and the rest of the machine can be borrowed at once.
        let mut stack = std::mem::take(&mut self.threads.stack);
        let mut ticks = granted;
        let result = self.execute(&mut stack, &mut ticks);
        self.threads.stack = stack;
        self.count_ticks(ticks);
        *work -= granted - ticks;
        let is_turn_over = result.is_ok() && self.threads.is_turn_over();
        if is_turn_over || result.is_err() {
            self.update_clock();
        }
        if is_turn_over {
            self.threads.end_turn();
            self.watch_footprint()?;
        }
        result
    }

    /// Each call and each turn of a loop takes a tick. It returns `Ok` only for want of one.
    fn execute(&mut self, stack: &mut Vec<u64>, ticks_left: &mut u32) -> Result<()> {
        let Frame { mut pc, mut base, .. } = *self.threads.top();
        let (mut ticks, mut slots) = (*ticks_left, window(stack, base));
        let mut op = self.code.ops[pc as usize];
        let result = 'run: loop {
            macro_rules! or_trap {
                ($result:expr) => {
                    match $result {
                        Ok(value) => value,
                        Err(trap) => break 'run Err(trap),
                    }
                };
            }
            macro_rules! get {
                ($slot:expr) => {
                    slots[usize::from($slot)]
                };
            }
            macro_rules! int {
                ($to:ident = $value:expr) => {
                    get!($to) = u64::from(($value) as u32)
                };
                ($slot:expr) => {
                    (get!($slot) as i32)
                };
            }
            macro_rules! object {
                ($slot:expr) => {
                    or_trap!(reference(get!($slot)).ok_or_else(|| self.null_pointer(pc)))
                };
            }
            macro_rules! go {
                ($target:expr) => {{
                    pc = $target;
                    op = self.code.ops[pc as usize];
                    continue 'run;
                }};
                ($target:expr, if $condition:expr) => {
                    if $condition {
                        go!($target)
                    }
                };
            }
            macro_rules! tick {
                () => {
                    match ticks.checked_sub(1) {
                        Some(left) => ticks = left,
                        None => break 'run Ok(()),
                    }
                };
            }
            macro_rules! call {
                ($method:expr, $at:expr) => {{
                    let (method, callee) = ($method, base + u32::from($at));
                    tick!();
                    let entry = or_trap!(self.enter(method, pc, callee, stack));
                    (base, slots) = (callee, window(stack, callee));
                    go!(entry)
                }};
            }
            macro_rules! element {
                ($method:ident $bytes:literal, $array:expr, $index:expr $(, $value:expr)?) => {{
                    let (array, index) = (object!($array), int!($index));
                    or_trap!(self.$method::<$bytes>(array, index as u32 $(, $value)?).ok_or_else(|| self.out_of_bounds(array, index)))
                }};
            }
            match op {
                Op::Move { to, from } => get!(to) = get!(from),
                Op::Constant { to, bits } => get!(to) = bits.into(),
                Op::WideConstant { to, bits } => {
                    get!(to) = u64::from(bits[0]) | u64::from(bits[1]) << 32
                }
                Op::Shuffle { opcode, top } => arithmetic::shuffle(opcode, slots, top.into()),

                Op::Add { to, a, b } => int!(to = int!(a).wrapping_add(int!(b))),
                Op::Subtract { to, a, b } => int!(to = int!(a).wrapping_sub(int!(b))),
                Op::Multiply { to, a, b } => int!(to = int!(a).wrapping_mul(int!(b))),
                Op::And { to, a, b } => int!(to = int!(a) & int!(b)),
                Op::Xor { to, a, b } => int!(to = int!(a) ^ int!(b)),
                Op::AddConstant { to, a, k } => int!(to = int!(a).wrapping_add(k)),
                Op::MultiplyConstant { to, a, k } => int!(to = int!(a).wrapping_mul(k)),
                Op::AndConstant { to, a, k } => int!(to = int!(a) & k),
                Op::WithConstant { opcode, to, a, k } => {
                    get!(to) = or_trap!(arithmetic::compute(opcode, get!(a), k as u64))
                }
                Op::Arithmetic { opcode, to, a, b } => {
                    get!(to) = or_trap!(arithmetic::compute(opcode, get!(a), get!(b)))
                }

                Op::Jump { target } => go!(target),
                Op::Loop { target } => {
                    tick!();
                    go!(target)
                }
                Op::Tick => tick!(),
                Op::IfEqual { a, b, target } => go!(target, if int!(a) == int!(b)),
                Op::IfNotEqual { a, b, target } => go!(target, if int!(a) != int!(b)),
                Op::IfLess { a, b, target } => go!(target, if int!(a) < int!(b)),
                Op::IfNotLess { a, b, target } => go!(target, if int!(a) >= int!(b)),
                Op::IfEqualConstant { a, k, target } => go!(target, if int!(a) == k),
                Op::IfNotEqualConstant { a, k, target } => go!(target, if int!(a) != k),
                Op::IfLessConstant { a, k, target } => go!(target, if int!(a) < k),
                Op::IfNotLessConstant { a, k, target } => go!(target, if int!(a) >= k),
                Op::Switch { key, table } => {
                    go!(self.code.switches[table as usize].target(int!(key)))
                }
                Op::Subroutine { to, target } => {
                    int!(to = pc + 1);
                    go!(target)
                }
                Op::ReturnTo { from } => go!(get!(from) as u32),

                Op::GetReference { to, object, field } => {
                    get!(to) = self.load(object!(object), Cell::Reference(field))
                }
                Op::GetWord { to, object, word } => {
                    get!(to) = self.load(object!(object), Cell::Word(word))
                }
                Op::GetPair { to, object, word } => {
                    get!(to) = self.load(object!(object), Cell::Pair(word))
                }
                Op::PutReference { object, from, field } => {
                    self.store(object!(object), Cell::Reference(field), get!(from))
                }
                Op::PutWord { object, from, word } => {
                    self.store(object!(object), Cell::Word(word), get!(from))
                }
                Op::PutPair { object, from, word } => {
                    self.store(object!(object), Cell::Pair(word), get!(from))
                }
                Op::GetStatic { to, kind, mirror, cell } => {
                    get!(to) = self.load(mirror, static_cell(kind, cell))
                }
                Op::PutStatic { from, kind, mirror, cell } => {
                    self.store(mirror, static_cell(kind, cell), get!(from))
                }

                Op::Length { to, array } => int!(to = self.length(object!(array))),
                Op::LoadByte { to, array, index } => {
                    int!(to = element!(element 1, array, index) as i8)
                }
                Op::LoadChar { to, array, index } => get!(to) = element!(element 2, array, index),
                Op::LoadShort { to, array, index } => {
                    int!(to = element!(element 2, array, index) as i16)
                }
                Op::LoadWord { to, array, index } => get!(to) = element!(element 4, array, index),
                Op::LoadPair { to, array, index } => get!(to) = element!(element 8, array, index),
                Op::StoreByte { array, index, from } => {
                    element!(set_element 1, array, index, get!(from))
                }
                Op::StoreHalf { array, index, from } => {
                    element!(set_element 2, array, index, get!(from))
                }
                Op::StoreWord { array, index, from } => {
                    element!(set_element 4, array, index, get!(from))
                }
                Op::StorePair { array, index, from } => {
                    element!(set_element 8, array, index, get!(from))
                }
                Op::LoadReference { to, array, index } => {
                    let (array, index) = (object!(array), int!(index));
                    let element = self.heap.objects().fields(array).get(index as u32 as usize);
                    get!(to) =
                        slot(*or_trap!(element.ok_or_else(|| self.out_of_bounds(array, index))));
                }
                Op::StoreReference { array, index, from } => {
                    or_trap!(self.store_reference(
                        object!(array),
                        int!(index),
                        reference(get!(from))
                    ));
                }

                Op::New { to, class } => get!(to) = slot(or_trap!(self.new_object(class))),
                Op::NewArray { to, length, class } => {
                    get!(to) = slot(or_trap!(self.new_array(class, int!(length))))
                }
                Op::NewMultiArray { at, dimensions, class } => {
                    let lengths = Vec::from_iter(
                        slots[at.into()..][..dimensions.into()].iter().map(|&it| it as i32),
                    );
                    get!(at) = slot(or_trap!(self.new_multi_array(class, &lengths)));
                }
                Op::CheckCast { object, class } => {
                    match reference(get!(object)).map(|it| self.class_of(it)) {
                        Some(found) if !self.classes.is_assignable(found, class) => {
                            break Err(self.bad_cast(found, class));
                        }
                        _ => {}
                    }
                }
                Op::InstanceOf { to, object, class } => {
                    int!(
                        to = reference(get!(object))
                            .is_some_and(|it| self.classes.is_assignable(self.class_of(it), class))
                    );
                }

                Op::CallStatic { at, method } => call!(method, at),
                Op::CallDirect { at, method } => {
                    object!(at);
                    call!(method, at)
                }
                Op::CallVirtual { at, site } => {
                    call!(or_trap!(self.dispatch(site, self.class_of(object!(at)))), at)
                }
                Op::Construct { at } => {
                    if self.classes[self.class_of(object!(at))].has_finalizer {
                        call!(
                            or_trap!(self.boot_method("java/lang/ref/Finalizer", "register", None)),
                            at
                        )
                    }
                }
                Op::Native { function, arguments } => {
                    self.count_ticks(ticks);
                    self.update_clock();
                    self.threads.top_mut().pc = pc;
                    match self.code.natives[function as usize](
                        self,
                        Arguments(&slots[..arguments.into()]),
                    ) {
                        Ok(result) => slots[0] = result,
                        Err(trap) => {
                            pc += u32::from(matches!(trap, Trap::Yield));
                            break Err(trap);
                        }
                    }
                }
                Op::Return { from } => {
                    slots[0] = get!(from);
                    let Some((caller, resumed)) = self.leave() else {
                        *ticks_left = ticks;
                        return Err(self.end_thread());
                    };
                    (base, slots) = (caller, window(stack, caller));
                    go!(resumed)
                }
                Op::Throw { from } => break Err(Trap::Throw(object!(from))),
                Op::Lock { object } => or_trap!(self.lock(object!(object))),
                Op::Unlock { object } => or_trap!(self.unlock(object!(object))),
                Op::LockMethod => or_trap!(self.lock_method(reference(slots[0]))),
                Op::UnlockMethod => or_trap!(self.unlock_method()),

                Op::Decode => go!(or_trap!(self.decode(self.threads.top().method))),
                Op::Unlinked(number) => {
                    op = or_trap!(self.link_op(pc, self.code.unlinked[number as usize], slots));
                    continue;
                }
            }
            go!(pc + 1)
        };
        (self.threads.top_mut().pc, *ticks_left) = (pc, ticks);
        result
    }
}

/// As many slots as a [`Slot`](crate::code::Slot) can name, so that no use of one needs a check.
#[inline(always)]
fn window(stack: &mut [u64], base: u32) -> &mut [u64; WINDOW] {
    stack[base as usize..].first_chunk_mut().expect("a frame is entered only with room for this")
}

#[inline(always)]
fn static_cell(kind: Kind, number: u32) -> Cell {
    match kind {
        Kind::Reference => Cell::Reference(number),
        Kind::Word => Cell::Word(number),
        Kind::Pair => Cell::Pair(number),
    }
}
