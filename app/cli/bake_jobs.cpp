#include "app/cli/bake_jobs.h"

#include "core/jobs/characters.h"

namespace boneless {
namespace {

JobGroup openGroup(const QString& path, const Invocation& invocation)
{
    JobGroup group{{{path}}};
    group.attempt([&] {
        group.jobs.front().input = openInput(path, invocation);
        const Project first = group.jobs.front().input.project;
        for (const QString& listed : first.sharesMotionWith) {
            Input& input = group.jobs.emplace_back(Job{listed}).input;
            input.project = openCharacter(first, listed, input.warnings);
        }
    });
    return group;
}

/// Of projects that list each other, the first stays, and is refused when it is baked.
void dropListedInputs(std::vector<JobGroup>& groups)
{
    for (std::size_t index = groups.size(); index-- > 0;) {
        const auto listsIt = [&](const JobGroup& other) {
            return &other != &groups[index] &&
                   listsCharacter(other.jobs.front().input.project, groups[index].jobs.front().path);
        };
        if (std::ranges::any_of(groups, listsIt))
            groups.erase(groups.begin() + static_cast<std::ptrdiff_t>(index));
    }
}

JobGroup joined(std::vector<JobGroup> groups)
{
    JobGroup all;
    for (JobGroup& group : groups) {
        std::ranges::move(group.jobs, std::back_inserter(all.jobs));
        all.failure = all.failure ? all.failure : group.failure;
    }
    return all;
}

void claimNames(const JobGroup& group, QSet<QString>& names)
{
    QSet<QString> own;
    for (const Job& job : group.jobs) {
        const QString name = job.input.project.assetName();
        if (names.contains(name.toLower()))
            throw Error(fill(Tr::tr("Another input is also named \"%1\"."), name),
                        Tr::tr("Bake it apart, or with another --name."), job.path);
        own.insert(name.toLower());
    }
    names.unite(own);
}

} // namespace

void JobGroup::attempt(const std::function<void()>& work)
{
    try {
        if (!failure)
            work();
    } catch (const std::exception&) {
        if (const Error::Kind kind = Error::current().kind();
            kind == Error::Kind::Usage || kind == Error::Kind::Cancelled)
            throw;
        failure = Error::current().about(jobs.front().path);
    }
}

std::vector<JobGroup> openJobs(const Invocation& invocation)
{
    std::vector<JobGroup> groups;
    for (const QString& path : invocation.inputs)
        groups.push_back(openGroup(path, invocation));
    dropListedInputs(groups);
    if (invocation.sharesMotion)
        groups = {joined(std::move(groups))};
    QSet<QString> names;
    for (JobGroup& group : groups)
        group.attempt([&] { claimNames(group, names); });
    return groups;
}

} // namespace boneless
