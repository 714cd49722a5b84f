//! The options that Heaplab knows by name, the JDKs that have them, and what becomes of each.

use std::ops::RangeInclusive;

use super::spelling::{Flag, Form};
use crate::jdk::Jdk::{self, V8, V17, V21, V25};
use Role::*;
use Takes::*;

#[derive(Clone, Debug)]
pub struct Known {
    /// Starts with `-` unless the option is written after `-XX:`.
    pub name: &'static str,
    pub takes: Takes,
    pub role: Role,
    pub jdks: RangeInclusive<Jdk>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Takes {
    Nothing,
    Switch,
    Number,
    Text,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// Heaplab does what it asks.
    Modelled,
    /// Changes nothing that Heaplab shows.
    Harmless,
    /// Tunes another collector, so Serial ignores it.
    NotForSerial,
    /// Prints something that Heaplab's log lacks.
    NotLogged,
    /// Selects another collector.
    Collector,
    /// Would change object sizes or collections in a way that Heaplab does not model.
    Unmodelled,
    /// Heaplab models only this position of the switch, or this number.
    Fixed(u64),
    /// Sized the permanent generation, which JDK 8 removed.
    PermGen,
}

const ALL: RangeInclusive<Jdk> = V8..=V25;
const ONLY_8: RangeInclusive<Jdk> = V8..=V8;
const AFTER_8: RangeInclusive<Jdk> = V17..=V25;

/// Each row lists the names that share a role, a form and a range of JDKs.
#[rustfmt::skip]
static TABLE: &[(Role, Takes, RangeInclusive<Jdk>, &str)] = &[
    (Modelled, Number, ALL, "-Xms -Xmx -Xmn InitialHeapSize MaxHeapSize NewSize MaxNewSize \
        NewRatio SurvivorRatio MaxTenuringThreshold TargetSurvivorRatio PretenureSizeThreshold \
        MarkSweepDeadRatio MarkSweepAlwaysCompactCount MinHeapFreeRatio MaxHeapFreeRatio"),
    (Modelled, Switch, ALL, "UseSerialGC DisableExplicitGC AlwaysTenure NeverTenure PrintGC \
        PrintGCDetails"),
    (Modelled, Switch, ONLY_8, "PrintGCTimeStamps PrintGCDateStamps PrintTenuringDistribution"),
    (Modelled, Nothing, ALL, "-verbose:gc"),
    (Modelled, Text, ALL, "-Xloggc:"),
    (Modelled, Nothing, AFTER_8, "-Xlog"),
    (Modelled, Text, AFTER_8, "-Xlog:"),

    (Collector, Switch, ALL, "UseParallelGC UseG1GC"),
    (Collector, Switch, ONLY_8, "UseParallelOldGC UseConcMarkSweepGC UseParNewGC"),
    (Collector, Switch, AFTER_8, "UseZGC UseShenandoahGC UseEpsilonGC"),
    (Collector, Nothing, ONLY_8, "-Xincgc -Xconcgc"),

    (Fixed(1), Switch, ALL, "UseCompressedOops UseCompressedClassPointers"),
    (Fixed(1), Switch, ONLY_8, "PrintGCCause"),
    (Fixed(1), Switch, AFTER_8, "ShrinkHeapInSteps"),
    (Fixed(0), Switch, ALL, "ExitOnOutOfMemoryError CrashOnOutOfMemoryError UseLargePages \
        UseTransparentHugePages IgnoreUnrecognizedVMOptions"),
    (Fixed(0), Switch, V25..=V25, "UseCompactObjectHeaders"),
    (Fixed(8), Number, ALL, "ObjectAlignmentInBytes"),
    (Unmodelled, Number, ALL, "MinHeapDeltaBytes MaxRAM"),
    (Unmodelled, Number, V8..=V21, "OldSize MaxRAMFraction MinRAMFraction InitialRAMFraction"),
    (Unmodelled, Number, AFTER_8, "MinHeapSize"),
    (Unmodelled, Text, ALL, "MaxRAMPercentage MinRAMPercentage InitialRAMPercentage"),
    (Unmodelled, Nothing, V21..=V25, "--finalization=disabled"),

    (Harmless, Nothing, ALL, "-server -client -Xint -Xcomp -Xmixed -Xbatch -Xnoclassgc -Xrs -esa \
        -dsa -ea -da -enableassertions -disableassertions -noverify -Xverify:none -Xverify:all \
        -Xshare:off -Xshare:on -Xshare:auto -showversion"),
    (Harmless, Nothing, ONLY_8, "-d64"),
    (Harmless, Nothing, V21..=V25, "--finalization=enabled"),
    (Harmless, Text, ALL, "-D -ea: -da: HeapDumpPath ErrorFile OnOutOfMemoryError \
        NativeMemoryTracking"),
    (Harmless, Number, ALL, "-Xss ThreadStackSize MetaspaceSize MaxMetaspaceSize \
        MinMetaspaceFreeRatio MaxMetaspaceFreeRatio CompressedClassSpaceSize MaxDirectMemorySize \
        ReservedCodeCacheSize SoftRefLRUPolicyMSPerMB TLABSize TieredStopAtLevel"),
    (Harmless, Number, ONLY_8, "NumberOfGCLogFiles GCLogFileSize"),
    (Harmless, Switch, ALL, "UseTLAB ResizeTLAB HeapDumpOnOutOfMemoryError AlwaysPreTouch \
        TieredCompilation DoEscapeAnalysis EliminateAllocations OmitStackTraceInFastThrow \
        UsePerfData UseContainerSupport ClassUnloading UnlockExperimentalVMOptions \
        UnlockDiagnosticVMOptions"),
    (Harmless, Switch, ONLY_8, "UseGCLogFileRotation"),
    (Harmless, Switch, V8..=V17, "UseBiasedLocking"),

    (NotForSerial, Number, ALL, "ParallelGCThreads ConcGCThreads MaxGCPauseMillis GCTimeRatio \
        InitialSurvivorRatio MinSurvivorRatio InitialTenuringThreshold G1HeapRegionSize \
        G1ReservePercent InitiatingHeapOccupancyPercent"),
    (NotForSerial, Number, ONLY_8, "CMSInitiatingOccupancyFraction CMSFullGCsBeforeCompaction"),
    (NotForSerial, Switch, ALL, "UseAdaptiveSizePolicy UseGCOverheadLimit ParallelRefProcEnabled \
        ExplicitGCInvokesConcurrent"),
    (NotForSerial, Switch, ONLY_8, "UseCMSInitiatingOccupancyOnly UseCMSCompactAtFullCollection \
        CMSParallelRemarkEnabled CMSClassUnloadingEnabled CMSScavengeBeforeRemark"),
    (NotForSerial, Switch, ONLY_8, "ScavengeBeforeFullGC"),
    (Fixed(0), Switch, V17..=V21, "ScavengeBeforeFullGC"),
    (NotForSerial, Switch, V21..=V25, "ZGenerational"),
    // A scene has no strings to share.
    (Harmless, Switch, ALL, "UseStringDeduplication"),

    (NotLogged, Nothing, ALL, "-verbose -verbose:class -verbose:jni"),
    (NotLogged, Switch, ALL, "PrintCommandLineFlags PrintFlagsFinal"),
    (NotLogged, Switch, ONLY_8, "PrintHeapAtGC PrintReferenceGC PrintGCID PrintTLAB \
        PrintAdaptiveSizePolicy PrintGCApplicationStoppedTime PrintGCApplicationConcurrentTime \
        TraceClassLoading TraceClassUnloading"),

    (PermGen, Number, ONLY_8, "PermSize MaxPermSize"),
];

pub fn all() -> impl Iterator<Item = Known> {
    TABLE.iter().flat_map(|(role, takes, jdks, names)| {
        names.split(' ').map(|name| Known { name, takes: *takes, role: *role, jdks: jdks.clone() })
    })
}

/// The option that `flag` names: as `jdk` has it, or else as the latest JDK that has it.
pub fn find(jdk: Jdk, flag: &Flag) -> Option<Known> {
    named_by(flag).find(|option| option.jdks.contains(&jdk)).or_else(|| named_by(flag).last())
}

/// More than one, if the option's role has changed between JDKs.
pub fn named_by(flag: &Flag) -> impl Iterator<Item = Known> {
    all().filter(|option| match (flag.form, option.takes) {
        (Form::Plain, _) if !option.is_plain() => false,
        (Form::Plain, Nothing) => flag.name == option.name,
        (Form::Plain, _) => flag.name.starts_with(option.name),
        _ => flag.name == option.name && !option.is_plain(),
    })
}

impl Known {
    pub fn is_plain(&self) -> bool {
        self.name.starts_with('-')
    }

    /// One name for all the spellings of a setting.
    pub fn setting(&self) -> &'static str {
        match self.name {
            "-Xms" => "InitialHeapSize",
            "-Xmx" => "MaxHeapSize",
            "-Xmn" => "NewSize",
            "-Xss" => "ThreadStackSize",
            "-verbose:gc" => "PrintGC",
            name => name.trim_start_matches('-').trim_end_matches(':'),
        }
    }
}
