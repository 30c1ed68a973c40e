//! What a task's pages are told of their device, place and network.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// What is left out is as the browser has it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, JsonSchema)]
pub struct Emulation {
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(with = "Option<String>")]
    pub device: Option<&'static Device>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub user_agent: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub locale: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub timezone: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub geolocation: Option<Position>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub color_scheme: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub offline: Option<bool>,
}

impl Emulation {
    /// These settings, and those of `earlier` where there are none. A new device brings its own user agent.
    pub fn over(self, earlier: Self) -> Self {
        Self {
            user_agent: self.user_agent.or(earlier.user_agent.filter(|_| self.device.is_none())),
            device: self.device.or(earlier.device),
            locale: self.locale.or(earlier.locale),
            timezone: self.timezone.or(earlier.timezone),
            geolocation: self.geolocation.or(earlier.geolocation),
            color_scheme: self.color_scheme.or(earlier.color_scheme),
            offline: self.offline.or(earlier.offline).filter(|is_offline| *is_offline),
        }
    }

    pub fn agent(&self) -> Option<&str> {
        self.user_agent.as_deref().or(self.device?.user_agent)
    }

    pub fn touch_points(&self) -> Option<u8> {
        self.device.filter(|device| device.has_touch).map(|_| 5)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Position {
    pub latitude: f64,
    pub longitude: f64,
    /// In metres
    #[serde(skip_serializing_if = "Option::is_none")]
    pub accuracy: Option<f64>,
}

#[derive(Debug, PartialEq)]
pub struct Device {
    pub name: &'static str,
    /// In CSS pixels.
    pub size: (u32, u32),
    pub pixel_ratio: f64,
    pub has_touch: bool,
    /// Without one, the browser keeps its own.
    pub user_agent: Option<&'static str>,
}

impl Serialize for Device {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.name.serialize(serializer)
    }
}

const IPHONE: &str = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_6 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) \
    Version/18.6 Mobile/15E148 Safari/604.1";
const IPAD: &str = "Mozilla/5.0 (iPad; CPU OS 18_6 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) \
    Version/18.6 Mobile/15E148 Safari/604.1";
const ANDROID: &str =
    "Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/140.0.0.0 Mobile Safari/537.36";

pub const DEVICES: &[Device; 5] = &[
    Device { name: "iphone 15", size: (393, 852), pixel_ratio: 3.0, has_touch: true, user_agent: Some(IPHONE) },
    Device { name: "iphone se", size: (375, 667), pixel_ratio: 2.0, has_touch: true, user_agent: Some(IPHONE) },
    Device { name: "pixel 7", size: (412, 915), pixel_ratio: 2.625, has_touch: true, user_agent: Some(ANDROID) },
    Device { name: "ipad", size: (820, 1180), pixel_ratio: 2.0, has_touch: true, user_agent: Some(IPAD) },
    Device { name: "desktop", size: (1920, 1080), pixel_ratio: 1.0, has_touch: false, user_agent: None },
];

pub const DEVICE_NAMES: &[&str] =
    &[DEVICES[0].name, DEVICES[1].name, DEVICES[2].name, DEVICES[3].name, DEVICES[4].name];
