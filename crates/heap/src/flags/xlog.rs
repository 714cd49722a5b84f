//! Reads `-Xlog:selections:output:decorators:output-options`.

use super::spelling::Flag;
use super::{Refusal, Remark};
use crate::jdk::Jdk;
use crate::log::selection::{Decorators, Level, Outputs, Selection};
use crate::message::{Message, nearest};

/// Every tag of JDK 17, 21 or 25, so that a misspelt one can be told from one that we never log.
const TAGS: &str = "\
    add age alloc annotation aot arguments array attach barrier biasedlocking blocks bot \
    breakpoint bytecode cause cds census class classhisto cleanup codecache compaction \
    compilation condy constantpool constraints container continuations coops cpu cset data \
    datacreation dcmd decoder defaultmethods deoptimization dependencies director dump dynamic \
    ergo event exceptions exit fastlock finalizer fingerprint free freelist gc handshake \
    hashtables heap heapdump humongous ihop iklass indy init inlinecache inlining install \
    interpreter itables jfr jit jmethod jni jvmci jvmti lambda library link liveness load loader \
    logging malloc map mark marking membername memops metadata metaspace methodcomparator \
    methodhandles methodtrace mirror mmu module monitorinflation monitormismatch monitortable \
    native nestmates nmethod nmt normalize numa objecttagging obsolete oldobject oom oopmap oops \
    oopstorage os owner page pagesize parser patch path perf periodic phases plab placeholders \
    preempt preorder preview promotion protectiondomain ptrqueue purge record redefine ref \
    refine region reloc remset resolve safepoint sampling scavenge sealed setting smr \
    stackbarrier stackmap stacktrace stackwalk start startup startuptime state stats streaming \
    stringdedup stringtable stubs subclass survivor suspend sweep symboltable system table task \
    thread throttle time timer tlab tracking training trimnative unload unmap unshareable update \
    valuebasedclasses verification verify vmmutex vmoperation vmthread vtables vtablestubs \
    workgang";

/// HotSpot's complaint, and the word that was probably meant.
struct Mistake {
    words: String,
    meant: Option<&'static str>,
}

/// Adds what `flag` selects to `outputs`. The remark says that a real JVM would log more.
pub fn read(jdk: Jdk, flag: &Flag, outputs: &mut Outputs) -> Result<Option<Remark>, Refusal> {
    let remark = |key| Some(Remark::new(flag.index, Message::new(key).with("flag", flag.text)));
    let selections = match flag.text.strip_prefix("-Xlog:").unwrap_or("") {
        "disable" => {
            *outputs = Outputs::default();
            return Ok(None);
        }
        "async" | "async:drop" | "async:stall" => return Ok(remark("flags.no_effect")),
        "help" => return Ok(remark("flags.not_logged")),
        argument => apply(argument, outputs).map_err(|Mistake { words, meant }| {
            let suggestion = meant.map_or(Message::new("flags.write_xlog"), |word| {
                Message::new("flags.did_you_mean").with("flag", word)
            });
            Refusal::by_hotspot(jdk, flag.index, &words).suggest(suggestion)
        })?,
    };
    Ok(if selections.iter().all(is_fully_logged) { None } else { remark("flags.partly_logged") })
}

fn apply(argument: &str, outputs: &mut Outputs) -> Result<Vec<Selection>, Mistake> {
    let argument = without_drive(argument);
    let mut parts = argument.split(':');
    let mut next_or = |default| parts.next().filter(|part| !part.is_empty()).unwrap_or(default);
    let (selections, name, decorators) = (next_or("all"), next_or("stdout"), next_or(""));

    let selections = selections.split(',').map(selection).collect::<Result<Vec<_>, _>>()?;
    if name.contains('=') && !name.starts_with("file=") {
        return Err(Mistake { words: format!("Unsupported log output type: {name}"), meant: None });
    }
    let output = outputs.named(name.trim_start_matches("file="));
    output.decorators = Decorators::parse(decorators).map_err(|word| Mistake {
        words: format!("Invalid decorator '{word}'."),
        meant: nearest(word, Decorators::names()),
    })?;
    selections.iter().for_each(|selection| output.select(selection));
    Ok(selections)
}

/// The colon in `C:\gc.log` does not end the output's name, as the one in `gc:/gc.log` ends a list.
fn without_drive(argument: &str) -> String {
    match argument.split_once(':') {
        Some((selections, rest)) => {
            format!("{selections}:{}", rest.replace(":\\", "\\").replace(":/", "/"))
        }
        None => argument.to_string(),
    }
}

fn selection(text: &str) -> Result<Selection, Mistake> {
    let (tags, level) = text.split_once('=').unwrap_or((text, "info"));
    let level = look_up("level", level, Level::ALL, Level::name)?;
    if tags.eq_ignore_ascii_case("all") {
        return Ok(Selection { tags: Vec::new(), wildcard: true, level });
    }
    let wildcard = tags.ends_with('*');
    let tags = tags.strip_suffix('*').unwrap_or(tags).split('+');
    let tags = tags.map(|tag| look_up("tag", tag, TAGS.split(' '), |tag| tag));
    Ok(Selection { tags: tags.collect::<Result<_, _>>()?, wildcard, level })
}

fn look_up<T: Copy>(
    kind: &str,
    word: &str,
    choices: impl IntoIterator<Item = T> + Clone,
    name: fn(T) -> &'static str,
) -> Result<T, Mistake> {
    let found = choices.clone().into_iter().find(|&choice| name(choice).eq_ignore_ascii_case(word));
    found.ok_or_else(|| Mistake {
        words: format!("Invalid {kind} '{word}' in log selection."),
        meant: nearest(word, choices.into_iter().map(name)),
    })
}

/// Heaplab has Serial's `info` lines, and below that level only the age table.
fn is_fully_logged(selection: &Selection) -> bool {
    let is_ours = selection.tags.contains(&"gc") && selection.matches_any_topic();
    selection.level < Level::Info
        || (is_ours && selection.level == Level::Info)
        || (is_ours && selection.tags.contains(&"age"))
}
