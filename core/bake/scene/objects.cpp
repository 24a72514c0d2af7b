#include "core/bake/scene/objects.h"

#include "core/base/limits.h"

namespace boneless {

QStringList objectNamesOf(const Model& model)
{
    QStringList names;
    for (const BoundObject& placed : model.bound().objects)
        names << model.source().objects[placed.object].name;
    names.removeDuplicates();
    return names;
}

QStringList chosenObjects(const QStringList& names, std::span<const Look> looks, const QStringList& wanted)
{
    QStringList objects;
    for (const QString& name : wanted) {
        const auto look = std::ranges::find(looks, name, &Look::name);
        objects << (look == looks.end() ? QStringList{name} : look->objects);
    }
    for (const QString& name : objects) {
        if (!names.contains(name))
            throw Error(fill(Tr::tr("It has no object \"%1\" to show."), name),
                        names.isEmpty()
                            ? Tr::tr("Objects can be chosen in a bake of 2 to 64 of them that has a UV set to spare.")
                            : fill(Tr::tr("Choose among %1."), quotedList(names, 64)));
    }
    QStringList chosen = names;
    chosen.removeIf([&](const QString& name) { return !wanted.isEmpty() && !objects.contains(name); });
    return chosen;
}

ObjectPlan planObjects(const Scene& scene, Mode mode)
{
    const BakeSettings& settings = scene.settings;
    ObjectPlan plan{objectNamesOf(*scene.model), {}, settings.looks};
    if (plan.names.size() > limits::choosableObjects || traitsOf(mode).keepsSkeleton || hasLayout<StreamLayout>(mode))
        plan.names.clear();
    plan.shown = chosenObjects(plan.names, plan.looks, settings.shown);
    for (Look& look : plan.looks)
        look.objects = chosenObjects(plan.names, {}, look.objects);
    return plan.names.size() > 1 ? plan : ObjectPlan();
}

} // namespace boneless
