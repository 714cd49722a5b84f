//! The compiler and the library together, judged by real JDKs. See `tests/java/README.md`.

mod advice;
mod cases;
mod corpus;
mod differential;
mod extremes;
mod fuzz;
mod heaplab;
mod instructions;
mod judge;
mod limits;
mod mutate;
mod programs;
mod reasons;
mod shape;
mod support;
mod tokens;
mod unit;
