#pragma once

#include "viewport/lens.h"
#include "viewport/overlays.h"

namespace boneless {

struct Pointer {
    Lens lens;
    QPointF pixel;
    Qt::KeyboardModifiers keys;
    /// 1 for a mouse.
    float pressure = 1;

    Ray ray() const { return lens.rayAt(pixel); }
    bool holds(Qt::KeyboardModifier key) const { return keys.testFlag(key); }
};

/// One press-and-drag. Destroying it without commit() leaves everything as it was.
class Gesture {
public:
    Gesture() = default;
    virtual ~Gesture() = default;
    Gesture(const Gesture&) = delete;
    Gesture& operator=(const Gesture&) = delete;

    virtual void drag(const Pointer& pointer) = 0;
    virtual void commit() = 0;
    virtual void addOverlay(const Lens& /*lens*/, std::vector<LineVertex>& /*lines*/) const {}
};

/// What the left button does in the viewport.
class Tool {
public:
    Tool() = default;
    virtual ~Tool() = default;
    Tool(const Tool&) = delete;
    Tool& operator=(const Tool&) = delete;

    /// Null leaves the drag to the camera. The gesture is dragged to the same pointer straight away.
    virtual std::unique_ptr<Gesture> press(const Pointer& pointer) = 0;
    /// Comes when the pointer moves or leaves, and returns a few words to show beside it.
    virtual QString hover(const Pointer* /*pointer*/) { return {}; }
    /// `pointer` is null while it is outside the viewport.
    virtual void addOverlay(const Lens& /*lens*/, const Pointer* /*pointer*/, std::vector<LineVertex>& /*lines*/) {}
};

/// A line about three pixels wide.
void addThickLine(const Lens& lens, const Vec3& from, const Vec3& to, const Vec4& color,
                  std::vector<LineVertex>& lines);
/// The corners of a circle, the first again at the end.
std::vector<Vec3> circleOf(const Vec3& centre, const Vec3& normal, float radius);
void addThickPath(const Lens& lens, std::span<const Vec3> path, const Vec4& color, std::vector<LineVertex>& lines);

} // namespace boneless
