//! Reads JSON as the manual describes it, where serde alone would take more or less.

use serde::{
    Deserialize, Deserializer,
    de::{
        self, DeserializeOwned, IntoDeserializer, Visitor,
        value::{MapDeserializer, SeqDeserializer},
    },
};
use serde_json::{Error, Value};

use super::ApiError;

/// One JSON object. Left to itself, serde would also read a struct from an array.
pub struct Object(Value);

impl Object {
    pub fn parse(json: &[u8]) -> Result<Object, ApiError> {
        let object = Some(serde_json::from_slice(json)?).filter(Value::is_object);
        object.map(Object).ok_or_else(|| ApiError::not_understood("send one JSON object"))
    }

    /// Removes a field that is a string, `null` or absent.
    pub fn take_text(&mut self, field: &str) -> Result<Option<String>, ApiError> {
        match self.0.get_mut(field).map(Value::take) {
            None | Some(Value::Null) => Ok(None),
            Some(Value::String(text)) => Ok(Some(text)),
            Some(_) => Err(must_be_text(field)),
        }
    }

    /// Removes `field`, whatever it holds, if `other` is `text`.
    pub fn ignore_if(&mut self, field: &str, (other, text): (&str, &str)) {
        if self.0[other] == text {
            self.0[field].take();
        }
    }

    /// A fault is reported with the name of its field.
    pub fn read<T: DeserializeOwned>(self) -> Result<T, ApiError> {
        Ok(strictly(self.0)?)
    }

    /// Reads an enum that is told apart by `tag`, for which serde would also take a number.
    pub fn read_tagged<T: DeserializeOwned>(self, tag: &str) -> Result<T, ApiError> {
        if !self.0[tag].is_string() {
            return Err(must_be_text(tag));
        }
        Ok(T::deserialize(Strict(self.0))?)
    }
}

/// For each field of a tagged enum that holds an enum or an object: serde reads such fields from
/// a lenient copy of its own. A fault inside the field is reported with its path.
pub fn strictly<'de, D: Deserializer<'de>, T: DeserializeOwned>(field: D) -> Result<T, D::Error> {
    serde_path_to_error::deserialize(Strict(Value::deserialize(field)?)).map_err(de::Error::custom)
}

/// The `id` of an object that cannot be parsed whole: half an emoji, say, or the number 1e999.
pub fn salvage_id(json: &str) -> Option<String> {
    #[derive(Deserialize)]
    struct Identified {
        id: String,
    }
    let object = Some(json).filter(|json| json.trim_start().starts_with('{'))?;
    serde_json::from_str(object).ok().map(|Identified { id }| id)
}

fn must_be_text(field: &str) -> ApiError {
    ApiError::not_understood(format!("`{field}` must be a string"))
}

/// At any depth, reads a struct only from an object and an enum only from a string.
struct Strict(Value);

impl IntoDeserializer<'_, Error> for Strict {
    type Deserializer = Strict;

    fn into_deserializer(self) -> Strict {
        self
    }
}

impl<'de> Deserializer<'de> for Strict {
    type Error = Error;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        // To JSON 30.0 is 30, and some languages write every number that way.
        if let Some(whole) = self.0.as_f64().filter(|&float| float == f64::from(float as u32)) {
            return visitor.visit_u32(whole as u32);
        }
        match self.0 {
            Value::Object(fields) => {
                let fields = fields.into_iter().map(|(name, value)| (name, Strict(value)));
                MapDeserializer::new(fields).deserialize_any(visitor)
            }
            Value::Array(items) => {
                SeqDeserializer::new(items.into_iter().map(Strict)).deserialize_any(visitor)
            }
            plain => plain.deserialize_any(visitor),
        }
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        if self.0.is_null() { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(
        self,
        _: &str,
        visitor: V,
    ) -> Result<V::Value, Error> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &str,
        _: &[&str],
        visitor: V,
    ) -> Result<V::Value, Error> {
        if self.0.is_object() {
            self.deserialize_any(visitor)
        } else {
            Err(de::Error::custom("expected an object"))
        }
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &str,
        _: &[&str],
        visitor: V,
    ) -> Result<V::Value, Error> {
        visitor.visit_enum(String::deserialize(self.0)?.into_deserializer())
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf unit unit_struct
        seq tuple tuple_struct map identifier ignored_any
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;
    use wild8_rules::{HouseRules, RuleSetName};

    use super::*;

    #[derive(Debug, Deserialize)]
    #[serde(tag = "type")]
    enum Nesting {
        Table {
            #[serde(deserialize_with = "strictly")]
            rules: HouseRules,
        },
    }

    fn read(rules: Value) -> Result<HouseRules, ApiError> {
        let frame = json!({ "type": "Table", "rules": rules }).to_string();
        Object::parse(frame.as_bytes())?.read_tagged("type").map(|Nesting::Table { rules }| rules)
    }

    fn with(field: &str, value: Value) -> Value {
        let mut rules = json!(RuleSetName::NoMercy.preset().house);
        rules[field] = value;
        rules
    }

    #[test]
    fn a_nested_object_is_read() {
        assert_eq!(read(with("hand_size", json!(7.0))), Ok(RuleSetName::NoMercy.preset().house));
    }

    #[test]
    fn a_fault_in_a_nested_object_is_refused_by_name() {
        for (field, value) in [
            ("stackin", json!("off")),
            ("stacking", json!("sideways")),
            ("stacking", json!({ "off": null })),
            ("stacking", json!(0)),
            ("hand_size", json!(6.5)),
        ] {
            let refusal = read(with(field, value)).unwrap_err();
            assert!(refusal.message.contains(&format!("{field}: ")), "{refusal:?}");
        }
        assert!(read(json!(["off", false, false, 7])).is_err());
    }
}
