// Plays instance 1 of a component as Unreal would. The test puts every export's source, and findComponent(), before it.
// The arguments are the export's prefix, its number of layers, and then commands.
#include <iterator>
#include <sstream>

namespace {

void print(const std::vector<double>& numbers)
{
    for (std::size_t index = 0; index < numbers.size(); ++index)
        std::printf("%c%.9g", index == 0 ? '[' : ',', numbers[index]);
    std::puts("]");
}

void obey(auto& component, const std::vector<std::string>& words)
{
    const auto number = [&](int index) { return std::stof(words.at(index)); };
    const std::string& verb = words[0];
    const FString name = words.size() > 1 ? words[1].c_str() : "";
    if (verb == "time") {
        UActorComponent::world.seconds = number(1);
    } else if (verb == "tick") {
        if (component.PrimaryComponentTick.bCanEverTick)
            component.TickComponent(0, LEVELTICK_All, nullptr);
    } else if (verb == "play") {
        component.CrossFade(1, name, number(2), number(3), number(4));
    } else if (verb == "trigger") {
        component.Trigger(1, name);
    } else if (verb == "set") {
        component.SetParameter(1, name, number(2));
    } else if (verb == "seed") {
        component.SetSeed(1, std::stoi(words[1]));
    } else if (verb == "wear") {
        TArray<FString> garments;
        for (std::size_t index = 1; index < words.size(); ++index)
            garments.Add(words[index].c_str());
        component.Wear(1, garments);
    } else if (verb == "root") {
        const FVector travel = component.GetRootMotion(1);
        print({travel.X, travel.Y, travel.Z});
    } else if (verb == "socket") {
        const auto [turn, place] = component.GetSocket(1, name);
        print({place.X, place.Y, place.Z, turn.X, turn.Y, turn.Z, turn.W});
    } else if (verb == "record") {
        const auto& data = Cast<UInstancedStaticMeshComponent>(component.Meshes.at(std::stoi(words[1])))->data[1];
        print({data.begin(), data.end()});
    } else if (verb == "slots") {
        // Swaps the meshes for a skeletal one, and prints the mask of each of its slots.
        UMeshComponent mesh;
        mesh.slots.assign(words.begin() + 1, words.end());
        component.Meshes.assign(1, &mesh);
        component.SetSeed(1, 0);
        for (auto& [slot, material] : mesh.materials)
            print({material.scalars.at("HiddenLow"), material.scalars.at("HiddenHigh")});
    } else {
        throw std::invalid_argument(verb);
    }
}

} // namespace

int main(int count, char** arguments)
{
    std::vector<UInstancedStaticMeshComponent> meshes(std::stoi(arguments[2]));
    for (UMeshComponent& mesh : meshes)
        UActorComponent::owner.meshes.Add(&mesh);
    findComponent(arguments[1], [&](auto component) {
        component.OnClipEvent.Broadcast = [](int32 instance, const FString& name) {
            if (instance == 1)
                std::printf("\"%s\"\n", *name);
        };
        component.BeginPlay();
        for (int index = 3; index < count; ++index) {
            std::istringstream command(arguments[index]);
            obey(component, {std::istream_iterator<std::string>(command), {}});
        }
    });
}
