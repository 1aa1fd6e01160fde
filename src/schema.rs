//! Lends a public type the JSON Schema of the private struct that it is serialized as.

macro_rules! described_by {
    ($type:ty => $shape:ty) => {
        impl schemars::JsonSchema for $type {
            fn inline_schema() -> bool {
                <$shape>::inline_schema()
            }

            fn schema_name() -> std::borrow::Cow<'static, str> {
                <$shape>::schema_name()
            }

            fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
                <$shape>::json_schema(generator)
            }
        }
    };
}
pub(crate) use described_by;
