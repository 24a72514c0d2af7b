#pragma once

#include "tests/support/testing.h"

namespace boneless {

/// Makes still models out of simple shapes. Each shape is an island of the object last begun.
class PropBuilder {
public:
    PropBuilder& object(const QString& name);
    /// Each side has its own vertices, so that its edges are normal seams.
    PropBuilder& box(const Vec3& least, const Vec3& most, int cells = 1);
    /// Its front is toward `along` × `across`.
    PropBuilder& sheet(const Vec3& corner, const Vec3& along, const Vec3& across, int cells);
    /// Open at both ends, along Y from `base`, with a UV seam down one side.
    PropBuilder& tube(const Vec3& base, float radius, float height, int sides, int rings);

    std::shared_ptr<const Source> source() const;
    QByteArray obj() const;

private:
    void addGrid(int columns, int rows, const std::function<std::pair<Vec3, Vec3>(float, float)>& placeAndNormal);

    std::vector<std::pair<QString, Mesh>> m_objects;
};

/// A model, and a project that is fitted to it.
struct Workbench {
    explicit Workbench(std::shared_ptr<const Source> model);
    /// Of resources/samples.
    static Workbench ofSample(const QString& name);

    /// With one turn about Z, by `degrees` at a parameter's 1. The parameter is made if need be.
    Part& addTurningPart(const QString& name, int parent, const Vec3& pivot, float degrees,
                         const QString& parameter = "p");
    void giveObject(int part, const QString& object);
    Mask maskOf(const std::function<float(const Vec3&)>& shareAt) const;
    Bake bake() const;

    std::shared_ptr<const Source> source;
    std::shared_ptr<const Canvas> canvas;
    Project project;
};

/// Decoded on the CPU, at the start of the first clip.
Pose poseOfBake(const Bake& bake, const DriverInputs& inputs);
/// The corners of each of an OBJ file's triangles in turn.
std::vector<Vec3> cornersOfObj(const QByteArray& obj);

} // namespace boneless
