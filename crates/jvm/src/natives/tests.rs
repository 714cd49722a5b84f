use heaplab_classfile::ClassFile;
use heaplab_classfile::flags::MethodFlags;
use heaplab_library::{BUNDLE, Library};

use crate::classes::text;

#[test]
fn every_native_method_of_the_library_is_found() {
    let (library, mut missing) = (Library::open(BUNDLE).unwrap(), Vec::new());
    for class in library.class_names() {
        let file = ClassFile::read(library.class_file(class).unwrap()).unwrap();
        for method in file.methods.iter().filter(|it| it.access_flags.contains(MethodFlags::NATIVE))
        {
            let name = text(file.constant_pool.utf8(method.name_index));
            // A signature polymorphic method and a bootstrap method are linked, and never called.
            let is_linked = class == "java/lang/invoke/LambdaMetafactory"
                || class.ends_with("Handle") && method.access_flags.contains(MethodFlags::VARARGS);
            if !is_linked && super::find_in_library(class, &name).is_none() {
                missing.push(format!("{class}.{name}"));
            }
        }
    }
    assert_eq!(missing, [""; 0]);
}
