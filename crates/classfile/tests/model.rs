//! What javac or the builder made is understood, laid out, and written back unchanged.

mod common;

use common::*;
use heaplab_classfile::annotation::{Annotation, ElementKind, ElementValue, ElementValuePair};
use heaplab_classfile::attribute::{Attribute, Info};
use heaplab_classfile::index::Index;
use heaplab_classfile::layout::Label;
use heaplab_classfile::pool::Constant;
use heaplab_classfile::pool_builder::PoolBuilder;
use heaplab_classfile::string::{from_utf16, to_utf16};
use heaplab_classfile::{ClassFile, WriteError};

fn names(attributes: &[Attribute]) -> String {
    let names = attributes.iter().map(|attribute| attribute.info.name().unwrap_or("?"));
    names.collect::<Vec<_>>().join(" ")
}

#[test]
fn a_class_is_written_back_byte_for_byte() {
    for bytes in all() {
        assert_eq!(ClassFile::read(&bytes).unwrap().write(), Ok(bytes));
    }
    assert_eq!(ClassFile::read(&counter().write().unwrap()), Ok(counter()));
}

#[test]
fn the_attributes_of_javac_are_typed() {
    let [hen, layer, anonymous] = [HEN, LAYER, ANONYMOUS].map(|it| ClassFile::read(it).unwrap());
    assert_eq!(names(&hen.attributes), "SourceFile NestMembers PermittedSubclasses InnerClasses");
    assert_eq!(names(&anonymous.attributes), "SourceFile EnclosingMethod NestHost InnerClasses");
    assert_eq!(
        names(&layer.attributes),
        "Signature SourceFile NestHost Record BootstrapMethods InnerClasses"
    );
    assert_eq!(names(&layer.methods[1].attributes), "Code Exceptions MethodParameters");
    let code = layer.methods[1].code().unwrap();
    assert_eq!(
        names(&code.attributes),
        "LineNumberTable LocalVariableTable LocalVariableTypeTable StackMapTable"
    );
    assert_eq!([0, 5, 6].map(|pc| code.line_at(pc)), [20, 20, 21].map(Some));
}

#[test]
fn an_attribute_out_of_place_or_too_new_stays_bytes() {
    let mut class = counter();
    class.attributes = class.methods[0].attributes.clone();
    assert_eq!(names(&ClassFile::read(&class.write().unwrap()).unwrap().attributes), "?");

    let mut old = HEN.to_vec();
    old[7] = 52;
    let class = ClassFile::read(&old).unwrap();
    assert_eq!(names(&class.attributes), "SourceFile ? ? InnerClasses");
    assert_eq!(class.write(), Ok(old));
}

#[test]
fn a_string_keeps_its_nul_its_pair_and_its_lone_surrogate() {
    let class = ClassFile::read(HEN).unwrap();
    let Info::ConstantValue(index) = class.fields[1].attributes[0].info else { panic!() };
    let text = class.constant_pool.string(index).unwrap();
    let units = [0x61, 0, 0x86cb, 0xd83d, 0xdc14, 0xd800];
    assert_eq!(to_utf16(text), units);
    assert_eq!(from_utf16(units), text);
}

#[test]
fn a_nested_annotation_is_built_as_javac_wrote_it() {
    let class = ClassFile::read(RING).unwrap();
    let Info::AnnotationDefault(read) = &class.methods[1].attributes[0].info else { panic!() };
    let [outer, inner] = read.elements() else { panic!() };
    let ElementKind::Annotation { type_index, members: 1 } = outer.kind else { panic!() };
    let ElementKind::Enum { type_name_index, const_name_index } = inner.kind else { panic!() };
    assert_eq!(class.constant_pool.utf8(const_name_index).unwrap(), "CLASS");
    let value = ElementValue::enum_constant(type_name_index, const_name_index);
    let pair = ElementValuePair { element_name_index: inner.name.unwrap(), value };
    let built = Annotation { type_index, element_value_pairs: vec![pair] };
    assert_eq!(&ElementValue::annotation(built), read);
}

#[test]
fn every_byte_lies_in_one_innermost_item() {
    for bytes in all() {
        let (_, layout) = ClassFile::read_with_layout(&bytes);
        let spans = layout.spans();
        let mut end = 0;
        for leaf in (0..spans.len()).filter(|&at| layout.children(Some(at)).next().is_none()) {
            assert_eq!(spans[leaf].bytes.start, end);
            end = spans[leaf].bytes.end;
            assert!(spans[leaf].bytes.clone().all(|at| layout.at(at).next() == Some(&spans[leaf])));
        }
        assert_eq!((end, layout.at(end).next()), (bytes.len(), None));
    }
}

#[test]
fn an_instruction_leads_to_its_bytes_and_its_constant_and_back() {
    let bytes = counter().write().unwrap();
    let (class, layout) = ClassFile::read_with_layout(&bytes);
    let getstatic = layout.instruction(0, 3).unwrap();
    let index = getstatic.refers_to.unwrap();
    assert_eq!(bytes[getstatic.bytes.clone()], [0xb2, 0, index.0 as u8]);
    assert_eq!(class.unwrap().constant_pool.member(index).unwrap().name, "out");
    assert_eq!(bytes[layout.constant(index).unwrap().bytes.clone()], [9, 0, 2, 0, 3]);
    assert_eq!(layout.uses(index).collect::<Vec<_>>(), [getstatic]);
    assert_eq!(layout.at(getstatic.bytes.start).last().unwrap().label, Label::Field("methods"));
    assert_eq!(layout.instruction(0, 4), None);
}

#[test]
fn the_builder_interns_and_gives_a_long_two_slots() {
    let mut pool = PoolBuilder::default();
    assert_eq!([pool.long(7).0, pool.integer(7).0, pool.long(7).0], [1, 3, 1]);
    assert_eq!(pool.float(f32::NAN), pool.float(f32::NAN));
    assert_ne!(pool.double(0.0), pool.double(-0.0));
    let pool = pool.finish().unwrap();
    assert_eq!(
        (pool.get(Index(1)), pool.get(Index(2))),
        (Some(&Constant::Long { value: 7 }), None)
    );
}

#[test]
fn what_does_not_fit_the_format_is_refused() {
    let mut pool = PoolBuilder::default();
    for value in 0..65_533 {
        pool.integer(value);
    }
    let mut overfull = pool.clone();
    overfull.long(0);
    assert_eq!(overfull.finish(), Err(WriteError::TooManyConstants));
    pool.float(0.0);
    assert_eq!(pool.finish().unwrap().count(), u16::MAX);

    let mut class = counter();
    class.interfaces = vec![class.this_class; 65_536];
    assert_eq!(class.write(), Err(WriteError::TooMany("interfaces")));

    let mut pool = PoolBuilder::default();
    pool.utf8("\0".repeat(32_768));
    class.constant_pool = pool.finish().unwrap();
    assert_eq!(class.write(), Err(WriteError::StringTooLong));
}

#[test]
fn a_constant_comes_before_the_new_ones_that_it_names() {
    let mut pool = PoolBuilder::default();
    let (constructor, field) = (pool.methodref("A", "<init>", "()V"), pool.fieldref("A", "A", "I"));
    assert_eq!((constructor.0, pool.class("A").0, pool.utf8("A").0, field.0), (1, 2, 4, 7));
    let pool = pool.finish().unwrap();
    let member = pool.member(field).unwrap();
    assert_eq!([member.class, member.name, member.descriptor], ["A", "A", "I"]);
}
