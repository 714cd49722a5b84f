use heaplab_classfile::ClassFile;
use heaplab_classfile::attribute::Info;
use heaplab_classfile::opcode::{Format, Opcode};
use heaplab_listing::Kind;

use super::*;

#[test]
fn an_instruction_names_its_variable_member_or_target() {
    let listing = Listing::of(LAYER.into());
    for (row, meaning) in [
        ("iinc_w", "Adds 1000 to day (slot 1), without using the stack."),
        ("astore_2 nest", "Pops a value into nest (slot 2)."),
        // The same slot, once `nest` is out of scope.
        ("astore_2 e", "Pops a value into e (slot 2)."),
        ("getfield", "Pops an object, and pushes the value of its field Hen$Layer.eggs."),
        ("iconst_2", "Pushes the int 2."),
        ("iadd", "Pops b, then a, and pushes the int a + b."),
        ("areturn", "Returns the reference on top to the caller."),
        ("multianewarray", "Pops a length for each dimension given, and pushes a new int[][]."),
        (
            "invokedynamic Hen$Layer.lambda",
            "Pushes a function object that calls Hen$Layer.lambda$count$0(). Its class is made at run time.",
        ),
    ] {
        assert_eq!(english(&listing.rows[find(&listing, row)].meaning), meaning);
    }
    let branch = &listing.rows[find(&listing, "ifle")];
    assert!(english(&branch.meaning).contains(&format!("jumps to {} if a <= 0", branch.operands)));
}

#[test]
fn a_member_that_the_compiler_made_says_why() {
    let listing = Listing::of(LAYER.into());
    let lambda = &listing.rows[find(&listing, "Object lambda$count$0()")];
    assert_eq!((lambda.meaning.key, &*lambda.operands), ("listing.method.lambda", "synthetic"));
}

/// The meaning of one instruction, put in place of a recorded method's code.
fn meaning_of(opcode: Opcode) -> Message {
    let mut code = vec![0; 24];
    code[0] = opcode as u8;
    match opcode.format() {
        Format::NarrowConstant => code[1] = 1,
        Format::Constant | Format::Interface | Format::Dynamic | Format::MultiArray => code[2] = 1,
        Format::ArrayType => code[1] = 10,
        _ => {}
    }
    let mut class = ClassFile::read(NEST).unwrap();
    for attribute in &mut class.methods[0].attributes {
        if let Info::Code(body) = &mut attribute.info {
            body.code.0 = code.clone();
        }
    }
    let listing = Listing::of(class.write().unwrap());
    let row = listing.rows.into_iter().find(|row| row.kind == Kind::Instruction).unwrap();
    assert_eq!(row.name, opcode.mnemonic());
    row.meaning
}

#[test]
fn every_opcode_has_a_meaning_of_its_own_in_every_language() {
    for opcode in (0..=255).filter_map(Opcode::from_byte).filter(|&it| it != Opcode::Wide) {
        let meaning = meaning_of(opcode);
        assert_worded(&meaning);
        assert_eq!(meaning.key == "listing.op.nop", opcode == Opcode::Nop, "{opcode:?}");
    }
    for (opcode, part) in [
        (Opcode::IconstM1, "the int -1"),
        (Opcode::Bipush, "the int 0"),
        (Opcode::Lushr, "the long a >>> b"),
        (Opcode::D2l, "from double to long"),
        (Opcode::I2c, "from int to char"),
        (Opcode::IfIcmpge, "if a >= b"),
        (Opcode::Dload3, "local variable 3"),
        (Opcode::Aaload, "pushes that element"),
        (Opcode::Fcmpl, "for NaN, -1"),
        (Opcode::Goto, "back to 0"),
    ] {
        assert!(english(&meaning_of(opcode)).contains(part), "{opcode:?}");
    }
}

#[test]
fn every_row_and_every_byte_of_a_sound_file_is_explained() {
    for listing in [HEN, LAYER, NEST, RING].map(|class| Listing::of(class.into())) {
        assert_eq!(listing.faults, []);
        listing.rows.iter().for_each(|row| assert_worded(&row.meaning));
        for offset in 0..listing.bytes.len() {
            let item = listing.item_at(offset).unwrap();
            assert_worded(&item.meaning);
            assert_ne!(item.meaning.key, "listing.raw.unread", "{}", item.path);
        }
    }
}
