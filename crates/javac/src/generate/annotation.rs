//! Annotations, as attributes (JVMS 4.7.16 to 4.7.19).

use heaplab_classfile::ShortList;
use heaplab_classfile::annotation as encoded;
use heaplab_classfile::attribute::Info;
use heaplab_classfile::descriptor::BaseType;
use heaplab_classfile::string::from_utf16;

use super::class::ClassWriter;
use super::code::intern;
use crate::model::Constant;
use crate::typed::{Annotation, ElementValue, Parameter, Retention};

impl<'c> ClassWriter<'_, 'c> {
    pub fn annotations(&mut self, annotations: &[Annotation<'c>], attributes: &mut Vec<Info>) {
        let visible = self.retained(annotations, Retention::Runtime);
        let invisible = self.retained(annotations, Retention::Class);
        attributes
            .extend((!visible.is_empty()).then_some(Info::RuntimeVisibleAnnotations(visible)));
        attributes.extend(
            (!invisible.is_empty()).then_some(Info::RuntimeInvisibleAnnotations(invisible)),
        );
    }

    pub fn parameter_annotations(
        &mut self,
        parameters: &[Parameter<'c>],
        attributes: &mut Vec<Info>,
    ) {
        let mut lists = |retention| {
            let lists: Vec<_> =
                parameters.iter().map(|it| self.retained(it.annotations, retention)).collect();
            lists.iter().any(|list| !list.is_empty()).then_some(ShortList(lists))
        };
        attributes.extend(lists(Retention::Runtime).map(Info::RuntimeVisibleParameterAnnotations));
        attributes.extend(lists(Retention::Class).map(Info::RuntimeInvisibleParameterAnnotations));
    }

    fn retained(
        &mut self,
        annotations: &[Annotation<'c>],
        retention: Retention,
    ) -> Vec<encoded::Annotation> {
        annotations
            .iter()
            .filter(|it| it.retention == retention)
            .map(|it| self.annotation(it))
            .collect()
    }

    fn annotation(&mut self, annotation: &Annotation<'c>) -> encoded::Annotation {
        let type_index = self.pool.utf8(self.spell.descriptor(annotation.class.erased()));
        let pairs = annotation.values.iter().map(|&(element, value)| encoded::ElementValuePair {
            element_name_index: self.pool.utf8(element.name),
            value: self.element_value(value),
        });
        encoded::Annotation { type_index, element_value_pairs: pairs.collect() }
    }

    pub fn element_value(&mut self, value: ElementValue<'c>) -> encoded::ElementValue {
        use encoded::ElementValue as Encoded;
        match value {
            ElementValue::Constant(_, Constant::String(units)) => {
                Encoded::string(self.pool.utf8(from_utf16(units.iter().copied())))
            }
            ElementValue::Constant(ty, constant) => {
                let base = ty.primitive().and_then(|it| BaseType::from_byte(it.descriptor() as u8));
                Encoded::primitive(base.unwrap_or(BaseType::Int), intern(&mut self.pool, constant))
            }
            ElementValue::Enum(constant) => {
                let ty = self.pool.utf8(self.spell.descriptor(constant.owner.erased()));
                Encoded::enum_constant(ty, self.pool.utf8(constant.name))
            }
            ElementValue::Class(ty) => Encoded::class(self.pool.utf8(self.spell.descriptor(ty))),
            ElementValue::Annotation(annotation) => {
                Encoded::annotation(self.annotation(annotation))
            }
            ElementValue::Array(values) => {
                Encoded::array(values.iter().map(|&it| self.element_value(it)).collect())
            }
        }
    }
}

pub fn deprecation(annotations: &[Annotation]) -> Option<Info> {
    annotations.iter().any(|it| it.class.is("java/lang/Deprecated")).then_some(Info::Deprecated)
}
