//! What each statement does.

use crate::holds;

#[test]
fn a_cycle_is_collected_once_its_last_root_is_cleared() {
    holds(
        "local head = new Hen
         Hen.lays = new Egg
         Egg.hatches = Hen
         gc full
         expect Egg alive
         local head = null
         expect Hen alive
         gc full
         expect Hen collected
         expect Egg collected",
    );
}

#[test]
fn a_name_keeps_nothing_alive() {
    holds(
        "new Lonely
         gc minor
         expect Lonely collected",
    );
}

#[test]
fn roots_of_different_kinds_may_share_a_name() {
    holds(
        "local App.x = new A
         static App.x = new B
         const App.x = new C
         jni App.x = new D
         static App.x = null
         gc full
         expect A alive
         expect B collected
         expect C alive
         expect D alive",
    );
}

#[test]
fn a_local_belongs_to_its_frame_and_dies_with_it() {
    holds(
        "local x = new Outer
         call work
         local x = new Inner
         static kept = new Kept
         gc minor
         expect Outer alive
         expect Inner alive
         return
         gc minor
         expect Outer alive
         expect Inner collected
         expect Kept alive",
    );
}

#[test]
fn fields_and_elements_never_change_the_size_of_their_object() {
    holds(
        "local table = new Table 16
         Table[3] = new First 16
         Table[4] = new Second 16
         Table.next = Table
         expect eden used 48
         Table[03] = null
         gc minor
         expect First collected
         expect Second alive",
    );
}

#[test]
fn a_size_is_32_by_default_and_is_rounded_up_to_8() {
    holds(
        "new Plain
         expect eden used 32
         new Odd 17
         expect eden used 56
         garbage 3
         garbage 2 1k
         expect eden used 2200",
    );
}

#[test]
fn references_and_finalizers_take_room_but_queues_do_not() {
    holds(
        "local w = weak null queue Q
         expect eden used 32
         local p = phantom null
         expect eden used 64
         local s = soft null
         expect eden used 104
         new Hero 16 finalize
         expect eden used 160",
    );
}

#[test]
fn a_collection_clears_a_weak_reference_and_spares_a_soft_one() {
    holds(
        "local w = weak new Weakly
         local s = soft new Softly
         gc full
         expect local w cleared
         expect Weakly collected
         expect local s intact
         expect Softly alive",
    );
}

#[test]
fn get_gives_the_referent_unless_it_is_cleared_or_phantom() {
    holds(
        "local w = weak new A
         local p = phantom new B
         local a = get local w
         local b = get local p
         gc minor
         expect A alive
         expect B collected
         local a = null
         gc full
         local again = weak get local w
         expect local again cleared",
    );
}

#[test]
fn a_queue_keeps_its_references_alive_until_they_are_polled() {
    holds(
        "local w = weak new A queue Q
         gc minor
         local w = null
         gc full
         expect Q size 1
         expect old used 32
         poll Q
         poll Q
         gc full
         expect Q size 0
         expect old used 0",
    );
}

#[test]
fn an_object_can_resurrect_itself_only_once() {
    holds(
        "new Hero finalize resurrect App.hero
         gc full
         gc full
         expect Hero finalized 0
         run finalizer
         gc full
         expect Hero finalized 1
         expect Hero alive
         static App.hero = null
         gc full
         run finalizer
         expect Hero finalized 1
         expect Hero collected",
    );
}

#[test]
fn a_finalizer_that_blocks_holds_up_all_later_ones() {
    holds(
        "new Stuck finalize block
         gc full
         run finalizer
         new Later finalize
         gc full
         run finalizer
         gc full
         expect Stuck finalized 1
         expect Stuck alive
         expect Later finalized 0
         expect Later alive",
    );
}

#[test]
fn fill_stops_once_a_soft_reference_is_cleared() {
    holds(
        "local cache = soft new Image 4m
         fill static hog 256k
         expect error none
         expect local cache cleared
         expect Image collected",
    );
}

#[test]
fn fill_runs_out_of_memory_and_its_chain_stays_alive() {
    holds(
        "static hog = new Tail
         fill static hog 1m
         expect error OutOfMemoryError
         expect Tail alive
         new TooMuch 1m
         expect error OutOfMemoryError
         static hog = null
         new Fits 1m
         expect error none
         expect Tail collected",
    );
}

#[test]
fn a_failed_allocation_leaves_the_place_unchanged() {
    holds(
        "local x = new Kept
         local x = new Huge 1g
         expect error OutOfMemoryError
         expect Kept alive
         say A caption does not hide the error.
         expect error OutOfMemoryError
         gc full
         expect error none
         expect Kept alive",
    );
}

#[test]
fn a_place_keeps_its_old_value_while_the_statement_allocates() {
    holds(
        "local x = new First 5m
         local x = new Second 5m
         expect minor count 1
         expect First in old",
    );
}

#[test]
fn what_a_statement_names_is_held_while_it_allocates() {
    holds(
        "new Holder
         garbage 1 5m
         Holder.big = new Big 5m
         expect minor count 1
         expect Holder in survivor
         gc minor
         expect Holder collected",
    );
}

#[test]
fn a_new_referent_is_held_while_its_reference_is_allocated() {
    holds(
        "local w = weak new Exact 8m
         expect minor count 1
         expect Exact in old
         expect local w intact",
    );
}

#[test]
fn an_unreachable_object_may_be_named() {
    holds(
        "new Lost
         local found = Lost
         gc full
         expect Lost alive",
    );
}

#[test]
fn a_loop_numbers_its_names_from_one() {
    holds(
        "local head = new Node0
         repeat 3
         Node$(i-1).next = new Node$i
         Node0[$(i+1)] = weak Node$i queue Q$i
         end
         Node2.next = null
         gc minor
         expect Node2 alive
         expect Node3 collected
         expect Node0[4] cleared
         expect Q3 size 1",
    );
}

#[test]
fn loops_nest_and_a_loop_of_no_rounds_is_skipped() {
    holds(
        "repeat 3
         repeat 4
         garbage 1 16
         end
         repeat 0
         garbage 1 1m
         end
         end
         expect eden used 192",
    );
}

#[test]
fn the_default_heap_is_that_of_the_books() {
    holds(
        "expect eden capacity 8m
         expect survivor capacity 1m
         expect old capacity 10m
         expect threshold 15",
    );
}

#[test]
fn flags_on_several_lines_add_up() {
    holds(
        "call setup
         flags -Xmx40m -Xmn20m
         flags -XX:SurvivorRatio=2 -XX:MaxTenuringThreshold=1
         local x = new A
         expect eden capacity 10m
         expect old capacity 20m
         gc minor
         expect A age 1
         gc minor
         expect A in old",
    );
}

#[test]
fn gc_full_is_system_gc_and_can_be_disabled() {
    holds(
        "flags -XX:+DisableExplicitGC
         new A
         gc full
         expect full count 0
         expect A alive",
    );
}

#[test]
fn dead_wood_is_collected_yet_counts_as_used() {
    holds(
        "flags -XX:MarkSweepDeadRatio=5
         local a = new A 1k
         local b = new B 1k
         gc full
         local a = null
         gc full
         expect A collected
         expect old used 2k",
    );
}

#[test]
fn a_keyword_in_another_letter_case_may_name_an_object() {
    holds(
        "local a = new Old
         local b = new Null
         local b = Null
         Old.weak = weak Old
         gc full
         expect Old in old
         expect Null alive
         expect Old used 96
         expect Old.weak intact",
    );
}

#[test]
fn names_may_be_of_any_script_and_are_case_sensitive() {
    holds(
        "local 列表 = new 缓存
         缓存.下一个 = new Größe_2
         new größe_2
         gc minor
         expect Größe_2 alive
         expect größe_2 collected",
    );
}

#[test]
fn roots_fields_and_queues_may_be_named_like_keywords() {
    holds(
        "local new = weak new A queue queue
         static size = new B
         B.null = weak get local new
         gc minor
         expect local new cleared
         expect B.null cleared
         expect queue size 1",
    );
}

#[test]
fn start_and_mark_name_lines_and_change_nothing() {
    let scene = holds("new A\nmark made\nstart\nsay Look at A.\nexpect eden used 32");
    assert_eq!(scene.program().mark_line("made"), Some(2));
    assert_eq!(scene.program().mark_line("other"), None);
    assert_eq!(scene.program().opening_line(), Some(4));
}

#[test]
fn a_chain_of_100_000_objects_is_collected_without_recursion() {
    let scene = "local head = new Node0
         repeat 100000
         Node$(i-1).next = new Node$i
         end
         gc minor
         gc full
         expect Node100000 in old
         local head = null
         gc full
         expect Node100000 collected
         expect old used 0";
    // A frame for each link would overflow this stack many times over.
    let thread = std::thread::Builder::new().stack_size(256 << 10);
    thread.spawn(|| drop(holds(scene))).unwrap().join().unwrap();
}
