/// How much one search may spend before it answers [`Unknown`](crate::Verdict::Unknown).
///
/// The defaults are 20 million positions and 128 MiB.
///
/// ```
/// use scorpion_solver::Limits;
///
/// let for_a_phone = Limits::new().with_max_nodes(200_000).with_max_memory(8 << 20);
/// assert_eq!(for_a_phone.max_nodes(), 200_000);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(default, deny_unknown_fields))]
pub struct Limits {
    max_nodes: u64,
    max_memory: usize,
}

impl Limits {
    /// The default limits.
    pub const fn new() -> Self {
        Self { max_nodes: 20_000_000, max_memory: 128 << 20 }
    }

    /// Sets the most positions that a search visits.
    #[must_use]
    pub const fn with_max_nodes(self, max_nodes: u64) -> Self {
        Self { max_nodes, ..self }
    }

    /// Sets the most bytes that a solver holds. It takes them only as a search needs them.
    #[must_use]
    pub const fn with_max_memory(self, bytes: usize) -> Self {
        Self { max_memory: bytes, ..self }
    }

    /// The most positions that a search visits.
    pub const fn max_nodes(self) -> u64 {
        self.max_nodes
    }

    /// The most bytes that a solver holds.
    pub const fn max_memory(self) -> usize {
        self.max_memory
    }
}

impl Default for Limits {
    fn default() -> Self {
        Self::new()
    }
}
