//! A link-cut forest (Sleator and Tarjan): it finds the root of a tree, however deep, in amortized
//! logarithmic time, while edges come and go.
//!
//! Each tree is split into paths, and each path is kept as a splay tree ordered by depth.

const ABOVE: usize = 0;
const BELOW: usize = 1;
const NONE: u32 = u32::MAX;

#[derive(Clone, Copy)]
struct Node {
    /// The parent in its splay tree, or for that tree's top, the node that its path hangs from.
    up: u32,
    /// The parts of its path that lie above it and below it.
    sides: [u32; 2],
}

#[derive(Default)]
pub(super) struct Forest(Vec<Node>);

impl Forest {
    /// Adds lone nodes until there are `count`.
    pub fn grow(&mut self, count: usize) {
        self.0.resize(count, Node { up: NONE, sides: [NONE; 2] });
    }

    /// `child` must be a root, and of another tree than `parent`.
    pub fn link(&mut self, child: u32, parent: u32) {
        self.expose(child);
        self.expose(parent);
        self.node(child).up = parent;
    }

    /// Makes the node a root, which keeps its descendants.
    pub fn cut(&mut self, node: u32) {
        self.expose(node);
        let above = std::mem::replace(&mut self.node(node).sides[ABOVE], NONE);
        if above != NONE {
            self.node(above).up = NONE;
        }
    }

    pub fn root(&mut self, mut node: u32) -> u32 {
        self.expose(node);
        while self.node(node).sides[ABOVE] != NONE {
            node = self.node(node).sides[ABOVE];
        }
        self.splay(node);
        node
    }

    /// Makes one path of the way from the root to this node, with the node at its splay tree's top.
    fn expose(&mut self, node: u32) {
        let (mut at, mut below) = (node, NONE);
        while at != NONE {
            self.splay(at);
            self.node(at).sides[BELOW] = below;
            (at, below) = (self.node(at).up, at);
        }
        self.splay(node);
    }

    fn splay(&mut self, node: u32) {
        while let Some(side) = self.side(node) {
            let parent = self.node(node).up;
            match self.side(parent) {
                Some(parents) if parents == side => self.rotate(parent),
                Some(_) => self.rotate(node),
                None => {}
            }
            self.rotate(node);
        }
    }

    /// Lifts a node over its parent in their splay tree.
    fn rotate(&mut self, node: u32) {
        let Some(side) = self.side(node) else { return };
        let parent = self.node(node).up;
        let grandparent = self.node(parent).up;
        if let Some(parents) = self.side(parent) {
            self.node(grandparent).sides[parents] = node;
        }
        let inner = std::mem::replace(&mut self.node(node).sides[1 - side], parent);
        self.node(parent).sides[side] = inner;
        if inner != NONE {
            self.node(inner).up = parent;
        }
        self.node(parent).up = node;
        self.node(node).up = grandparent;
    }

    /// `None` for the top of a splay tree.
    fn side(&self, node: u32) -> Option<usize> {
        let parent = self.0.get(self.0[node as usize].up as usize)?;
        parent.sides.iter().position(|&child| child == node)
    }

    fn node(&mut self, node: u32) -> &mut Node {
        &mut self.0[node as usize]
    }
}
