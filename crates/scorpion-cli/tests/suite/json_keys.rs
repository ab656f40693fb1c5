//! The keys of each command's JSON, and the kind of value under each. More keys may come.

use serde_json::{Value, json};

use crate::scorpion::run;

fn has_shape(found: &Value, shape: &Value) -> bool {
    match (found, shape) {
        (Value::Object(found), Value::Object(shape)) => shape
            .iter()
            .all(|(key, shape)| found.get(key).is_some_and(|found| has_shape(found, shape))),
        (Value::Array(found), Value::Array(shape)) => {
            !found.is_empty() && found.iter().all(|found| has_shape(found, &shape[0]))
        }
        (Value::Number(found), Value::Number(shape)) => found.is_f64() == shape.is_f64(),
        (Value::String(_), Value::String(_)) | (Value::Null, Value::Null) => true,
        _ => false,
    }
}

#[test]
fn released_keys_stay() {
    let hint = json!({"move": "", "reason": ""});
    let shapes = [
        ("show 3", json!({"rules": "", "view": "", "status": "", "score": 0, "legal": [""]})),
        ("show 3 deal --reveal --steps", json!({"position": "", "move": ""})),
        ("solve 3", json!({"verdict": "", "moves": [""], "nodes": 0})),
        ("review 1", json!({"outcome": "", "losing_move": null, "better": null})),
        ("review 19 deal", json!({"outcome": "", "losing_move": 0, "better": ""})),
        ("hint 3 --effort instant", json!({"move": "", "reason": "", "ranked": [hint]})),
        ("review 19 deal --marks", json!({"blame": "", "lost_by": 0, "marks": [{"mark": ""}]})),
        ("solve 2", json!({"knot": {"cards": [""], "text": ""}})),
        ("hint 3 --effort instant", json!({"ranked": [{"safety": 0.0, "sample": 0}]})),
        (
            "survey 1..9 --grades",
            json!({"grades": {"easy": 0, "medium": 0, "hard": 0, "expert": 0}}),
        ),
        ("survey 1..9", json!({"deals": 0, "winnable": 0, "unwinnable": 0, "unknown": 0})),
        ("survey 1..9", json!({"nodes": 0, "rules": "", "share": 0.0, "interval": [0.0]})),
        (
            "survey 1..9 --player --effort instant",
            json!({"deals": 0, "won": 0, "rules": "", "share": 0.0, "interval": [0.0]}),
        ),
    ];
    for (command, shape) in shapes {
        let args: Vec<_> = command.split(' ').chain(["--json"]).collect();
        let found = serde_json::from_str(run(&args).stdout.lines().last().unwrap()).unwrap();
        assert!(has_shape(&found, &shape), "`{command}` prints {found}, which lacks {shape}");
    }
}
