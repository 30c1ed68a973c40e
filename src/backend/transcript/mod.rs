#[derive(Clone)]
pub struct Recorder;
