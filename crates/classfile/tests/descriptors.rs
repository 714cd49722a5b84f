//! Descriptors are parsed by the specification's grammar.

use heaplab_classfile::descriptor::{BadDescriptor, ElementType, FieldType, MethodType};

#[test]
fn a_method_descriptor_is_parsed_and_spelled_again() {
    let text = "(J[DLfarm/蛋;Z)V";
    let method = MethodType::parse(text).unwrap();
    assert_eq!(method.parameters[2].element, ElementType::Class("farm/蛋".into()));
    assert_eq!((method.parameter_slots(), &method.result), (5, &None));
    assert_eq!(method.descriptor(), text);
}

#[test]
fn a_bad_descriptor_says_where_it_goes_wrong() {
    for (text, offset) in [("", 0), ("V", 0), ("II", 1), ("L;", 1), ("La.b;", 2), ("La/;", 3)] {
        assert_eq!(FieldType::parse(text), Err(BadDescriptor { offset }), "{text}");
    }
    for (text, offset) in [("I", 0), ("(V)V", 1), ("(La", 3), ("()", 2), ("()[V", 3)] {
        assert_eq!(MethodType::parse(text), Err(BadDescriptor { offset }), "{text}");
    }
}

#[test]
fn an_array_has_at_most_255_dimensions() {
    assert_eq!(FieldType::parse("[".repeat(255) + "I").unwrap().dimensions, 255);
    assert_eq!(FieldType::parse("[".repeat(256) + "I"), Err(BadDescriptor { offset: 255 }));
}
