use hmac::{Hmac, KeyInit, Mac};
use sha2::{Digest, Sha256};
use wild8_room::PlayerId;

const SECRET_BYTES: usize = 20;
const SIGNATURE_BYTES: usize = 12;

/// Issues and recognises players' tokens: random bytes, signed. A visit therefore costs no
/// storage, and rooms keep only a hash, from which the token cannot be recovered.
pub struct Tokens {
    key: [u8; 32],
}

impl Tokens {
    pub fn new(key: [u8; 32]) -> Tokens {
        Tokens { key }
    }

    pub fn issue(&self) -> (String, PlayerId) {
        let secret: [u8; SECRET_BYTES] = rand::random();
        let signature = self.signer(&secret).finalize().into_bytes();
        let token = const_hex::encode([&secret[..], &signature[..SIGNATURE_BYTES]].concat());
        (token, player_id(&secret))
    }

    pub fn recognise(&self, token: &str) -> Option<PlayerId> {
        let bytes: [u8; SECRET_BYTES + SIGNATURE_BYTES] = const_hex::decode_to_array(token).ok()?;
        let (secret, signature) = bytes.split_at(SECRET_BYTES);
        self.signer(secret).verify_truncated_left(signature).ok()?;
        (const_hex::encode(bytes) == token).then(|| player_id(secret))
    }

    /// Whether some Wild8, with whatever key, could have issued `text`.
    pub fn is_well_formed(text: &str) -> bool {
        text.len() == 2 * (SECRET_BYTES + SIGNATURE_BYTES) && const_hex::check_raw(text)
    }

    fn signer(&self, secret: &[u8]) -> Hmac<Sha256> {
        // HMAC pads a short key with zeros to one block, which is what this constructor takes.
        let mut block = [0; 64];
        block[..self.key.len()].copy_from_slice(&self.key);
        Hmac::new(&block.into()).chain_update(secret)
    }
}

fn player_id(secret: &[u8]) -> PlayerId {
    let hash = Sha256::digest(secret);
    PlayerId(std::array::from_fn(|index| hash[index]))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_our_own_unaltered_tokens_are_recognised() {
        let tokens = Tokens::new([1; 32]);
        let (token, player) = tokens.issue();
        assert_eq!(tokens.recognise(&token), Some(player));
        assert_eq!(Tokens::new([2; 32]).recognise(&token), None);
        for place in 0..token.len() {
            let mut altered = token.clone();
            altered
                .replace_range(place..=place, if &token[place..=place] == "0" { "1" } else { "0" });
            assert_eq!(tokens.recognise(&altered), None);
        }
    }
}
