//! What the OpenAPI document says beyond its routes, which the router adds.

use utoipa::{
    OpenApi,
    openapi::{
        self, Content, ObjectBuilder, Ref, ResponseBuilder, Type,
        security::{ApiKey, ApiKeyValue, Http, HttpAuthScheme, SecurityScheme},
    },
};

use super::cookies::COOKIE_NAME;
use crate::protocol::ErrorCode;

#[derive(OpenApi)]
#[openapi(
    info(title = "Wild8", description = "Rooms are made and joined here, and played over WebSocket."),
    components(schemas(ErrorCode)),
    security(("bearer" = []), ("cookie" = [])),
)]
struct Api;

pub fn outline() -> openapi::OpenApi {
    let mut document = Api::openapi();
    let components = document.components.get_or_insert_default();
    components
        .add_security_scheme("bearer", SecurityScheme::Http(Http::new(HttpAuthScheme::Bearer)));
    let cookie = ApiKey::Cookie(ApiKeyValue::new(COOKIE_NAME));
    components.add_security_scheme("cookie", SecurityScheme::ApiKey(cookie));
    document
}

/// Every route fails in the same shape, so that is said once, here.
pub fn with_failures(mut document: openapi::OpenApi) -> openapi::OpenApi {
    let field = |kind: Type, about| ObjectBuilder::new().schema_type(kind).description(Some(about));
    let error = field(Type::Object, "Every failure, over HTTP and over a socket.")
        .property("code", Ref::from_schema_name("ErrorCode"))
        .required("code")
        .property("message", field(Type::String, "A sentence fit to show to a player."))
        .required("message")
        .property("key", field(Type::String, "The exact cause. More may be added."))
        .required("key")
        .property("values", field(Type::Object, "What a sentence about the cause needs."));
    document.components.get_or_insert_default().schemas.insert("ApiError".into(), error.into());

    let failure = |description| {
        let body = Content::new(Some(Ref::from_schema_name("ApiError")));
        ResponseBuilder::new().description(description).content("application/json", body).build()
    };
    let routes = document.paths.paths.values_mut();
    for operation in routes.flat_map(|route| route.get.iter_mut().chain(&mut route.post)) {
        // Generated clients name a class after the tag.
        operation.tags = Some(vec!["api".into()]);
        let responses = &mut operation.responses.responses;
        responses.insert("4XX".into(), failure("Refused; nothing has changed").into());
        responses.insert("503".into(), failure("The database is unavailable").into());
    }
    document
}
