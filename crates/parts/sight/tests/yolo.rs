//! A user's YOLO, stood in for by a network that always gives the same output.
#![cfg(feature = "onnx")]

use std::path::Path;

use ostend_sight::{Frame, Models, SightConfig};
use prost::Message;
use tract_onnx::pb::tensor_proto::DataType;
use tract_onnx::pb::*;

fn names(shape: [i64; 3], output: &[f32]) -> Result<Vec<String>, String> {
    let tensor = type_proto::Tensor { elem_type: DataType::Float.into(), shape: None };
    let r#type = Some(TypeProto { value: Some(type_proto::Value::TensorType(tensor)), ..Default::default() });
    let value = |name: &str| vec![ValueInfoProto { name: name.into(), r#type: r#type.clone(), ..Default::default() }];
    let (dims, data_type, float_data) = (shape.into(), DataType::Float.into(), output.into());
    let graph = GraphProto {
        initializer: vec![TensorProto { name: "fixed".into(), dims, data_type, float_data, ..Default::default() }],
        node: vec![NodeProto {
            op_type: "Identity".into(),
            input: vec!["fixed".into()],
            output: vec!["boxes".into()],
            ..Default::default()
        }],
        input: value("images"),
        output: value("boxes"),
        ..Default::default()
    };
    let told = [("names", "{0: 'cup', 1: \"lab's can\"}"), ("imgsz", "[320, 320]")];
    let model = ModelProto {
        graph: Some(graph),
        opset_import: vec![OperatorSetIdProto { version: 17, ..Default::default() }],
        metadata_props: told.map(|(key, value)| StringStringEntryProto { key: key.into(), value: value.into() }).into(),
        ..Default::default()
    };
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, model.encode_to_vec()).unwrap();
    let config = SightConfig { model: "none".into(), yolo: file.path().display().to_string(), ..Default::default() };
    let frame = Frame::read(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../examples/frame")).unwrap();
    let view = Models::new(&config).unwrap().see(&frame).map_err(|error| error.to_string())?;
    Ok(view.things.iter().map(|thing| thing.names.first().map_or(String::new(), |name| name.label.clone())).collect())
}

#[test]
fn both_forms_of_output_name_the_things_that_their_boxes_are_on() {
    let expected = ["", "cup", "", "", "", "lab's can"];
    let middles = [98.0, 228.0, 141.0, 64.0, 40.0, 27.0, 46.0, 40.0, 0.8, 0.1, 0.1, 0.7];
    assert_eq!(names([1, 6, 2], &middles).unwrap(), expected);
    let corners = [78.0, 118.0, 118.0, 164.0, 0.8, 0.0, 215.0, 44.0, 242.0, 84.0, 0.7, 1.0];
    assert_eq!(names([1, 2, 6], &corners).unwrap(), expected);
    assert!(names([1, 3, 4], &corners).unwrap_err().contains("not that of a YOLO"));
}
