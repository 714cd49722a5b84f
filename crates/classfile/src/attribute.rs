//! Attributes (JVMS 4.7): which are understood, where, and what they hold.

use crate::annotation::{Annotation, ElementValue};
use crate::code::{Code, LineNumber, LocalVariable, LocalVariableType};
use crate::flags::{InnerClassFlags, ParameterFlags};
use crate::index::*;
use crate::item::{Item, ShortList, structures};
use crate::layout::Label;
use crate::reader::{self, Reader};
use crate::stack_map::StackMapFrame;
use crate::writer::{self, Writer};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attribute {
    pub attribute_name_index: Utf8Index,
    pub info: Info,
}

/// What holds an attribute. No attribute has a meaning inside itself, which bounds their nesting.
#[derive(Clone, Copy)]
pub(crate) enum Place {
    Class,
    Field,
    Method,
    Code,
    Component,
}

/// Each row is a name, its contents, the first major version that has it, and its places.
macro_rules! attributes {
    ($($name:ident $(($field:ident: $type:ty))?, $since:literal, $($place:ident)|+;)*) => {
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub enum Info {
            $($name $(($type))?,)*
            /// An attribute that is not modelled, is out of its place, or is newer than its file.
            Unknown(Vec<u8>),
        }

        impl Info {
            pub fn name(&self) -> Option<&'static str> {
                match self {
                    $(Self::$name { .. } => Some(stringify!($name)),)*
                    Self::Unknown(_) => None,
                }
            }

            fn read(name: Utf8Index, reader: &mut Reader) -> reader::Result<Self> {
                let name = reader.pool.as_ref().and_then(|pool| pool.utf8(name)?.as_str().ok());
                let name = name.filter(|&name| !(reader.skips_code && name == "Code"));
                Ok(match (name, reader.major_version, reader.place) {
                    $((Some(stringify!($name)), $since.., $(Place::$place)|+) => {
                        Self::$name $((reader.field::<$type>(stringify!($field))?))?
                    })*
                    _ => Self::Unknown(reader.take(reader.remaining())?.to_vec()),
                })
            }

            fn write(&self, writer: &mut Writer) -> writer::Result {
                match self {
                    $(Self::$name $(($field))? => {
                        $(writer.field(stringify!($field), $field)?;)?
                    })*
                    Self::Unknown(bytes) => writer.raw(bytes)?,
                }
                Ok(())
            }
        }
    };
}

attributes! {
    ConstantValue(constantvalue_index: ValueIndex), 45, Field;
    Code(body: Code), 45, Method;
    Exceptions(exception_index_table: Vec<ClassIndex>), 45, Method;
    SourceFile(sourcefile_index: Utf8Index), 45, Class;
    LineNumberTable(line_number_table: Vec<LineNumber>), 45, Code;
    LocalVariableTable(local_variable_table: Vec<LocalVariable>), 45, Code;
    InnerClasses(classes: Vec<InnerClass>), 45, Class;
    Synthetic, 45, Class | Field | Method;
    Deprecated, 45, Class | Field | Method;
    EnclosingMethod(method: EnclosingMethod), 49, Class;
    Signature(signature_index: Utf8Index), 49, Class | Field | Method | Component;
    LocalVariableTypeTable(local_variable_type_table: Vec<LocalVariableType>), 49, Code;
    RuntimeVisibleAnnotations(annotations: Vec<Annotation>), 49, Class | Field | Method | Component;
    RuntimeInvisibleAnnotations(annotations: Vec<Annotation>), 49,
        Class | Field | Method | Component;
    RuntimeVisibleParameterAnnotations(parameters: ShortList<Vec<Annotation>>), 49, Method;
    RuntimeInvisibleParameterAnnotations(parameters: ShortList<Vec<Annotation>>), 49, Method;
    AnnotationDefault(default_value: ElementValue), 49, Method;
    StackMapTable(entries: Vec<StackMapFrame>), 50, Code;
    BootstrapMethods(bootstrap_methods: Vec<BootstrapMethod>), 51, Class;
    MethodParameters(parameters: ShortList<MethodParameter>), 52, Method;
    NestHost(host_class_index: ClassIndex), 55, Class;
    NestMembers(classes: Vec<ClassIndex>), 55, Class;
    Record(components: Vec<RecordComponent>), 60, Class;
    PermittedSubclasses(classes: Vec<ClassIndex>), 61, Class;
}

structures! {
    pub struct InnerClass {
        pub inner_class_info_index: ClassIndex,
        /// Only a member class has one.
        pub outer_class_info_index: Option<ClassIndex>,
        /// An anonymous class has none.
        pub inner_name_index: Option<Utf8Index>,
        pub inner_class_access_flags: InnerClassFlags,
    }

    pub struct EnclosingMethod {
        pub class_index: ClassIndex,
        /// A class inside an initializer has none.
        pub method_index: Option<NameAndTypeIndex>,
    }

    #[derive(Hash)]
    pub struct BootstrapMethod {
        pub bootstrap_method_ref: MethodHandleIndex,
        pub bootstrap_arguments: Vec<LoadableIndex>,
    }

    pub struct MethodParameter {
        pub name_index: Option<Utf8Index>,
        pub access_flags: ParameterFlags,
    }

    pub struct RecordComponent as Place::Component {
        pub name_index: Utf8Index,
        pub descriptor_index: Utf8Index,
        pub attributes: Vec<Attribute>,
    }
}

impl Item for Attribute {
    fn read(reader: &mut Reader) -> reader::Result<Self> {
        let name = reader.field("attribute_name_index")?;
        let length = reader.field("attribute_length")?;
        let info = reader.span(Label::Field("info"), |reader| {
            reader.within(length, |reader| Info::read(name, reader))
        })?;
        Ok(Self { attribute_name_index: name, info })
    }

    fn write(&self, writer: &mut Writer) -> writer::Result {
        self.attribute_name_index.write(writer)?;
        writer.with_length(|writer| self.info.write(writer))
    }
}
