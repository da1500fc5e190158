#pragma once

#error "SFML/System/NativeActivity.hpp is only for Android"
