#pragma once

#include "app/cli/bake_stamp.h"
#include "app/cli/inputs.h"

namespace boneless {

/// One model to bake.
struct Job {
    QString path;
    Input input{};
    BakeRecord record{};
};

/// One model, or several that share their motion. They are baked, skipped or failed together.
struct JobGroup {
    std::vector<Job> jobs;
    std::optional<Error> failure{};

    /// Keeps a failure of `work`, unless it should end the whole command. After one, it does nothing.
    void attempt(const std::function<void()>& work);
};

/// Opens the inputs, and the characters that their projects list. An input that another one lists is only baked as
/// that one's character.
std::vector<JobGroup> openJobs(const Invocation& invocation);

} // namespace boneless
