//! The models that can be named, and where they are kept.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use ostend_web::download::{Pinned, PinnedFile};

use crate::whisper::{GENERATION_FILE, SIZES_FILE, TOKENIZER_FILE, WEIGHTS_FILE};

/// The models for English and for other languages, where none is named.
pub const DEFAULT_MODELS: [&str; 2] = ["whisper-base.en", "whisper-base"];

const TOKENS: PinnedFile =
    (TOKENIZER_FILE, 2_480_466, "27fc476bfe7f17299480be2273fc0608e4d5a99aba2ab5dec5374b4482d1a566");
const ENGLISH_TOKENS: PinnedFile =
    (TOKENIZER_FILE, 2_405_679, "5eb60cec1e77aeeb6869a2bb5a8e01a84c3fe5d072d75369343021fe6f5310d0");
/// The weights come last, so a folder that has them has everything.
const MODELS: [(&str, Pinned); 5] = [
    (
        "whisper-tiny",
        Pinned::new(
            "openai/whisper-tiny",
            "169d4a4341b33bc18d8881c4b69c2e104e1cc0af",
            &[
                (SIZES_FILE, 1_983, "ffdccec4f3211f4c63310f2b7098f309fe70f3952cedc5e4d11e43f5b2379b98"),
                (GENERATION_FILE, 3_747, "a5d5325911f16e74001a72fa13d6e208eee51548f994646de1f4b4cc8b35b512"),
                TOKENS,
                (WEIGHTS_FILE, 151_061_672, "7ebd0e69e78190ffe1438491fa05cc1f5c1aa3a4c4db3bc1723adbb551ea2395"),
            ],
        ),
    ),
    (
        "whisper-tiny.en",
        Pinned::new(
            "openai/whisper-tiny.en",
            "87c7102498dcde7456f24cfd30239ca606ed9063",
            &[
                (SIZES_FILE, 1_937, "b5366317df280f79e6cc366f259f379674f81a8721d458acf2e00680ccb10b1d"),
                (GENERATION_FILE, 1_621, "38744c19d5cede6ff4dab5079c6d6ddc02ca726960bbef208fb602ad5a030eab"),
                ENGLISH_TOKENS,
                (WEIGHTS_FILE, 151_060_136, "db59695928ded6043adaef491a53ef4e12da9611184d77c53baa691a60b958ad"),
            ],
        ),
    ),
    (
        "whisper-base",
        Pinned::new(
            "openai/whisper-base",
            "e37978b90ca9030d5170a5c07aadb050351a65bb",
            &[
                (SIZES_FILE, 1_983, "a153c53883a6799b6f056b4a8d1a515c9926d03994682ba88a7616618d7da0c1"),
                (GENERATION_FILE, 3_807, "444b3f636d2fff89dd9ecf549e2a085b61f7ff0fa0246d4628bac6a3b8cc9ba4"),
                TOKENS,
                (WEIGHTS_FILE, 290_403_936, "07cadb9f25677c8d50df603e66a98fbd842cce45047139baeb16e6219a1e807b"),
            ],
        ),
    ),
    (
        "whisper-base.en",
        Pinned::new(
            "openai/whisper-base.en",
            "911407f4214e0e1d82085af863093ec0b66f9cd6",
            &[
                (SIZES_FILE, 1_937, "160c1df40a60d4ef5a6014d536fd845c33aabfd1f318458ac7f87cfe91ebbe76"),
                (GENERATION_FILE, 1_531, "c5750f05d94777579e00ce26ef65e5d87c108439f90e3ac519df2587b9d5d41f"),
                ENGLISH_TOKENS,
                (WEIGHTS_FILE, 290_401_888, "d4dd5542fd6a1d35639e21384238f3bfe6c557c849d392b5905d33ee29e71db5"),
            ],
        ),
    ),
    (
        "whisper-small",
        Pinned::new(
            "openai/whisper-small",
            "973afd24965f72e36ca33b3055d56a652f456b4d",
            &[
                (SIZES_FILE, 1_967, "e6a2b489da1b5aed65a8eb8d1e7466fa867ad5643a8bc138ba708bd56b2875c4"),
                (GENERATION_FILE, 3_868, "71565b8ef50d0bf7a1193ed4bbed195b94e70c18894d81bba2f1233dcec3ab53"),
                TOKENS,
                (WEIGHTS_FILE, 966_995_080, "1d7734884874f1a1513ed9aa760a4f8e97aaa02fd6d93a3a85d27b2ae9ca596b"),
            ],
        ),
    ),
];

/// Fetches a model into the user's cache, and returns its folder. `progress` gets the share done.
pub fn download(name: &str, progress: &dyn Fn(f64)) -> Result<PathBuf> {
    let (name, pinned) = named(name).with_context(|| format!("the speech model {name:?} is none of {}", names()))?;
    let folder = cached(name)?;
    pinned.download(&folder, progress).map(|()| folder)
}

/// The folder of a model that is named, or given as a folder.
pub(crate) fn folder_of(model: &str, language: &str) -> Result<PathBuf> {
    let model = if model.is_empty() { DEFAULT_MODELS[usize::from(language != "en")] } else { model };
    let Some((name, pinned)) = named(model) else {
        let folder = PathBuf::from(model);
        ensure!(folder.is_dir(), "the speech model {model:?} is no folder, and none of {}", names());
        return Ok(folder);
    };
    let folder = cached(name)?;
    let option = if DEFAULT_MODELS.contains(&name) { String::new() } else { format!(" --model {name}") };
    ensure!(
        folder.join(WEIGHTS_FILE).exists(),
        "the speech model {name} is not in {}; run `ostend download speech{option}`",
        folder.display()
    );
    // Damaged weights load as well as any, and then hear nothing.
    let damaged = || format!("the speech model {name} is damaged; run `ostend download speech{option}` to mend it");
    pinned.verify(&folder).with_context(damaged).map(|()| folder)
}

/// "Base", "whisper-base" and "openai/whisper-base" are one.
fn named(name: &str) -> Option<(&'static str, Pinned)> {
    let name = name.trim().to_lowercase();
    let size = name.trim_start_matches("openai/").trim_start_matches("whisper-");
    MODELS.into_iter().find(|(known, _)| known.strip_prefix("whisper-") == Some(size))
}

fn names() -> String {
    MODELS.map(|(name, _)| name).join(", ")
}

fn cached(name: &str) -> Result<PathBuf> {
    Ok(dirs::cache_dir().context("this user has no cache folder; set XDG_CACHE_HOME")?.join("ostend").join(name))
}
