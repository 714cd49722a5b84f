//! The checks that instructions make, with the JDK's messages.

use heaplab_heap::jdk::Jdk;
use heaplab_heap::objects::ObjectId;

use super::null_pointers;
use crate::Jvm;
use crate::classes::ClassId;
use crate::trap::{Result, Trap};

impl Jvm {
    /// For the current frame's operation at `pc`.
    #[cold]
    pub(super) fn null_pointer(&self, pc: u32) -> Trap {
        let (method, pc) = (self.threads.top().method, self.code.origins[pc as usize].pc);
        let explains = self.jdk() > Jdk::V8 && !self.is_hidden(method);
        match explains.then(|| null_pointers::explain(&self.classes, method, pc.into())).flatten() {
            Some(message) => Trap::raise("java/lang/NullPointerException", message),
            None => Trap::null(),
        }
    }

    #[cold]
    pub(crate) fn out_of_bounds(&self, array: ObjectId, index: i32) -> Trap {
        Trap::raise(
            "java/lang/ArrayIndexOutOfBoundsException",
            match self.jdk() {
                Jdk::V8 => index.to_string(),
                _ => format!("Index {index} out of bounds for length {}", self.length(array)),
            },
        )
    }

    #[cold]
    pub(crate) fn bad_cast(&self, found: ClassId, wanted: ClassId) -> Trap {
        let [from, to] = [found, wanted].map(|class| self.class_name(class));
        Trap::raise(
            "java/lang/ClassCastException",
            match self.jdk() {
                Jdk::V8 => format!("{from} cannot be cast to {to}"),
                _ => format!(
                    "class {from} cannot be cast to class {to} {}",
                    self.describe_origins(found, wanted)
                ),
            },
        )
    }

    /// Arrays are covariant, so each store into one must check the element's class.
    #[inline]
    pub(crate) fn store_reference(
        &mut self,
        array: ObjectId,
        index: i32,
        value: Option<ObjectId>,
    ) -> Result<()> {
        if index as u32 >= self.heap.objects()[array].field_count() {
            return Err(self.out_of_bounds(array, index));
        }
        if let Some((found, wanted)) =
            value.map(|it| self.class_of(it)).zip(self.classes[self.class_of(array)].component)
            && wanted != self.classes.known.object
            && !self.classes.is_assignable(found, wanted)
        {
            return Err(Trap::raise("java/lang/ArrayStoreException", self.class_name(found)));
        }
        self.heap.store(array, index as u32, value);
        Ok(())
    }

    /// There are at most 255 dimensions, which bounds the recursion.
    pub(crate) fn new_multi_array(&mut self, class: ClassId, lengths: &[i32]) -> Result<ObjectId> {
        if let Some(&length) = lengths.iter().find(|&&it| it < 0) {
            return Err(self.negative_length(length));
        }
        let array = self.new_array(class, lengths[0])?;
        if let (Some(component), [_, inner @ ..]) =
            (self.classes[class].component.filter(|_| lengths.len() > 1), lengths)
        {
            for index in 0..lengths[0] as u32 {
                let element = self.new_multi_array(component, inner)?;
                self.heap.store(array, index, Some(element));
            }
        }
        Ok(array)
    }
}
