//! Quotes, as the system's shell has them.

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shell {
    Posix,
    /// PowerShell and `cmd`, in which a backslash parts folders and escapes nothing.
    Windows,
}

impl Shell {
    pub const NATIVE: Self = if cfg!(windows) { Self::Windows } else { Self::Posix };

    /// A file name or a position as one argument.
    pub fn quote(self, text: &str) -> String {
        match self {
            // Only a NUL cannot be quoted, and printable text has none.
            Self::Posix => shlex::try_quote(text).map_or_else(|_| text.into(), Into::into),
            Self::Windows => quote_for_windows(text),
        }
    }

    /// A name without the quotes or the escapes that it may have been typed with.
    pub fn unquote(self, text: &str) -> String {
        let between = |quote: char| {
            text.strip_prefix(quote)?.strip_suffix(quote).filter(|name| !name.contains(quote))
        };
        if let Some(name) = between('"').or(between('\'')) {
            return name.into();
        }
        let has_escapes = text.starts_with(['"', '\'']) || text.contains("\\ ");
        match shlex::split(text).as_deref() {
            Some([word]) if has_escapes && self == Self::Posix => word.clone(),
            _ => text.into(),
        }
    }
}

/// Both shells read double quotes, which no file name there can contain. Where PowerShell would
/// expand what is between them, it gets its own single quotes.
fn quote_for_windows(text: &str) -> String {
    // PowerShell takes typographic quotes for plain ones.
    const SINGLE_QUOTES: [char; 5] = ['\'', '‘', '’', '‚', '‛'];
    const SPECIAL_IN_DOUBLE_QUOTES: [char; 5] = ['$', '`', '“', '”', '„'];

    if text.chars().all(|letter| letter.is_alphanumeric() || r"\/:._-+".contains(letter)) {
        return text.into();
    }
    // The `$` that ends the name of a share, as in `\\nas\games$\`, starts no variable.
    if !text.replace(r"$\", "").contains(SPECIAL_IN_DOUBLE_QUOTES) {
        return format!("\"{text}\"");
    }
    let doubled = text.chars().flat_map(|letter| {
        std::iter::repeat_n(letter, if SINGLE_QUOTES.contains(&letter) { 2 } else { 1 })
    });
    format!("'{}'", doubled.collect::<String>())
}

#[cfg(test)]
mod tests {
    use super::Shell;

    #[test]
    fn windows_gets_quotes_that_its_shells_read() {
        for (text, quoted) in [
            (r"C:\games\é.txt", r"C:\games\é.txt"),
            (r"\\nas\games\g.txt", r"\\nas\games\g.txt"),
            (r"C:\My games\Bo's.txt", r#""C:\My games\Bo's.txt""#),
            ("a&b,c;(d)", r#""a&b,c;(d)""#),
            ("KH:AH/_ _ wasp", r#""KH:AH/_ _ wasp""#),
            (r"\\nas\games$\g.txt", r#""\\nas\games$\g.txt""#),
            ("Bo's $5 Jo’s", "'Bo''s $5 Jo’’s'"),
            ("a`b", "'a`b'"),
        ] {
            assert_eq!(Shell::Windows.quote(text), quoted);
        }
    }

    #[test]
    fn a_typed_name_keeps_its_backslashes() {
        for shell in [Shell::Posix, Shell::Windows] {
            for typed in [r"\\nas\$g.txt", r#""\\nas\$g.txt""#, r"'\\nas\$g.txt'"] {
                assert_eq!(shell.unquote(typed), r"\\nas\$g.txt");
            }
        }
    }

    #[test]
    fn only_a_posix_shell_has_escapes() {
        assert_eq!(Shell::Posix.unquote(r"games\ old"), "games old");
        assert_eq!(Shell::Posix.unquote(r#""a \"b\"""#), r#"a "b""#);
        assert_eq!(Shell::Windows.unquote(r"games\ old"), r"games\ old");
    }
}
