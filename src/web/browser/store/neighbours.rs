//! The other tabs and elements that share the store, by way of `static/js/neighbours.js`.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./js/neighbours.js")]
extern "C" {
    type Channel;

    #[wasm_bindgen(constructor)]
    fn new(hear: &Closure<dyn Fn(String)>) -> Channel;
    #[wasm_bindgen(method)]
    fn tell(this: &Channel, key: &str);
    #[wasm_bindgen(method)]
    fn close(this: &Channel);
}

pub struct Neighbours {
    channel: Channel,
    _hear: Closure<dyn Fn(String)>,
}

impl Neighbours {
    /// `hear` is given the key of a record that another has changed.
    pub fn new(hear: impl Fn(String) + 'static) -> Self {
        let hear = Closure::new(hear);
        Self { channel: Channel::new(&hear), _hear: hear }
    }

    pub fn tell(&self, key: &str) {
        self.channel.tell(key);
    }
}

impl Drop for Neighbours {
    fn drop(&mut self) {
        self.channel.close();
    }
}
