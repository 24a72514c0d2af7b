// Plays instance 1 of a component as Unreal would. The test puts the plugin's and every export's source before it, and
// ownClassOf(). The arguments are the class to use, the manifest's file and prefix, its number of layers, and commands.
// The class is "plugin", "own" for the export's, or "by-hand" for the export's where nothing was imported.
// The one argument "game-then" or "game-now" runs playAsReleased() on the released class or on today's.
#include <fstream>
#include <iterator>
#include <sstream>
#include <utility>

namespace {

using Words = std::vector<std::string>;

void print(const std::vector<double>& numbers)
{
    std::printf("[");
    for (std::size_t index = 0; index < numbers.size(); ++index)
        std::printf("%s%.9g", index == 0 ? "" : ",", numbers[index]);
    std::puts("]");
}

UPrimaryDataAsset* assetFrom(const std::string& manifestFile)
{
    auto* asset = new UPrimaryDataAsset;
    std::ifstream file(manifestFile);
    asset->texts["Manifest"].text.assign(std::istreambuf_iterator<char>(file), {});
    asset->objects["PoseMaterial"] = new UMaterialInterface;
    return asset;
}

struct Driver {
    UBonelessComponent& component;
    std::vector<UInstancedStaticMeshComponent>& layers;
    TSharedPtr<const Boneless::FManifest> manifest;
    Words words{};
    double lastTick = 0;

    float number(int index) const { return std::stof(words.at(index)); }
    FString name(int index) const { return words.at(index) == "-" ? "" : words[index].c_str(); }
    FVector vector(int index) const { return {number(index), number(index + 1), number(index + 2)}; }
    TArray<FString> names() const
    {
        TArray<FString> result;
        for (std::size_t index = 1; index < words.size(); ++index)
            result.Add(words[index].c_str());
        return result;
    }

    void tick()
    {
        const auto seconds = static_cast<float>(UWorld::only.seconds - std::exchange(lastTick, UWorld::only.seconds));
        if (component.PrimaryComponentTick.bCanEverTick && component.isTicking)
            component.TickComponent(seconds, LEVELTICK_All, nullptr);
        UWorld::only.GetSubsystem<UBonelessPosing>()->Tick(seconds);
    }

    bool call(const std::string& verb)
    {
        if (verb == "time")
            UWorld::only.seconds = number(1);
        else if (verb == "tick")
            tick();
        else if (verb == "play")
            component.CrossFade(1, name(1), number(2), number(3), number(4));
        else if (verb == "blend")
            component.Blend(1, name(1), name(2), number(3));
        else if (verb == "layer")
            component.SetLayer(1, std::stoi(words[1]), name(2), number(3), name(4), number(5) != 0, number(6),
                               number(7), number(8));
        else if (verb == "weigh")
            component.SetLayerWeight(1, std::stoi(words[1]), number(2), number(3));
        else if (verb == "unlayer")
            component.ClearLayer(1, std::stoi(words[1]), number(2));
        else if (verb == "trigger")
            component.Trigger(1, name(1));
        else if (verb == "set")
            component.SetParameter(1, name(1), number(2));
        else if (verb == "seed")
            component.SetSeed(1, std::stoi(words[1]));
        else if (verb == "wind")
            UBonelessComponent::SetWind(&component, vector(1), number(4), number(5));
        else if (verb == "wear")
            component.Wear(1, names());
        else if (verb == "show")
            component.Show(1, names());
        else if (verb == "pass")
            component.bPosingPass = number(1) != 0;
        else
            return false;
        return true;
    }

    bool query(const std::string& verb)
    {
        if (verb == "root") {
            const FVector travel = component.GetRootMotion(1);
            print({travel.X, travel.Y, travel.Z});
        } else if (verb == "turn") {
            print({-FMath::DegreesToRadians(component.GetRootTurn(1))});
        } else if (verb == "socket") {
            const auto [turn, place, scale] = component.GetSocket(1, name(1));
            print({place.X, place.Y, place.Z, turn.X, turn.Y, turn.Z, turn.W});
        } else if (verb == "ray") {
            FBonelessHit hit;
            if (component.Raycast(vector(1), vector(4), 1e4F, hit))
                print({1.0 * manifest->IndexOf(manifest->Capsules, hit.Capsule, "capsule"), hit.Distance});
            else
                print({});
        } else if (verb == "record") {
            // Without what only the shared material reads.
            const auto& data = layers.at(std::stoi(words[1])).data[1];
            print({data.begin(), data.begin() + 14 + manifest->Parameters.Num()});
        } else if (verb == "data") {
            print({layers[0].data[1].begin(), layers[0].data[1].end()});
        } else if (verb == "work") {
            print({1.0 * component.isTicking, 1.0 * std::exchange(UKismetRenderingLibrary::draws, 0)});
        } else if (verb == "drawn") {
            // The pass that drew the mesh's poses: the target's size, the size and times that it was told, and its
            // records.
            const UTexture* target = layers[0].materials[0].textures.at("Poses");
            const UMaterialInstanceDynamic& pass = UKismetRenderingLibrary::drawn.at(target);
            const auto& records = Cast<UTexture2D>(pass.textures.at("Records"))->values;
            print({1.0 * target->width, 1.0 * target->height, pass.scalars.at("Width"), pass.scalars.at("Height"),
                   pass.scalars.at("PoseTime"), pass.scalars.at("PreviousPoseTime")});
            print({records.begin(), records.end()});
        } else {
            return false;
        }
        return true;
    }

    bool rearrange(const std::string& verb)
    {
        if (verb == "place") {
            // An instance's number, place, yaw in radians and scale.
            FTransform& place = layers[0].places.at(std::stoi(words[1]));
            place = {FQuat(FVector::UpVector, number(5)), vector(2)};
            place.scale = number(6);
        } else if (verb == "others") {
            // Another actor with this asset has that many instances, which fade to a clip. It then ticks once.
            auto* other = new UBonelessComponent;
            other->Asset = component.Asset;
            other->Meshes.Add(new UInstancedStaticMeshComponent);
            other->BeginPlay();
            for (int32 instance = 0; instance < number(1); ++instance)
                other->CrossFade(instance, name(2));
            other->TickComponent(0, LEVELTICK_All, nullptr);
        } else if (verb == "end") {
            component.EndPlay(EEndPlayReason::Destroyed);
        } else if (verb == "asset") {
            component.SetAsset(assetFrom(words[1]));
        } else if (verb == "late") {
            // Hands over a mesh after BeginPlay, and prints the data of the instance that no call has named.
            UInstancedStaticMeshComponent mesh;
            component.Meshes.assign(1, &mesh);
            component.SetSeed(1, 0);
            print({mesh.data[0].begin(), mesh.data[0].end()});
        } else if (verb == "unmarked") {
            // Starts again with meshes that were imported by hand, and so come in the actor's order.
            UActorComponent::owner.meshes.clear();
            for (UInstancedStaticMeshComponent& mesh : layers)
                UActorComponent::owner.meshes.Add(&(mesh = {}));
            component.Meshes.clear();
            component.BeginPlay();
        } else if (verb == "slots") {
            // Starts again with a skeletal mesh as the actor's last, and prints the mask of each of its slots.
            UMeshComponent mesh;
            mesh.slots.assign(words.begin() + 1, words.end());
            for (UMeshComponent& layer : layers)
                layer.sockets.clear();
            UActorComponent::owner.meshes.Add(&mesh);
            component.Meshes.clear();
            component.BeginPlay();
            component.SetSeed(1, 0);
            for (auto& [slot, material] : mesh.materials)
                print({material.scalars.at("HiddenLow"), material.scalars.at("HiddenHigh")});
        } else {
            return false;
        }
        return true;
    }

    void obey(const char* command)
    {
        std::istringstream stream(command);
        words.assign(std::istream_iterator<std::string>(stream), {});
        std::erase(words, "try"); // A refused call only logs.
        if (!call(words[0]) && !query(words[0]) && !rearrange(words[0]))
            throw std::invalid_argument(words[0]);
    }
};

/// A game that was written against an export's own component, before there was a plugin.
template <typename Component, typename Event>
void playAsReleased()
{
    UInstancedStaticMeshComponent mesh;
    Component worm;
    UActorComponent& component = worm;
    TArray<TObjectPtr<UMeshComponent>>& meshes = worm.Meshes;
    meshes.Add(&mesh);
    Event& event = worm.OnClipEvent;
    event.listener = [](int32 instance, const FString& name) { std::printf("\"%d %s\"\n", instance, *name); };
    component.BeginPlay();
    const std::function<void()> calls[] = {[&] { worm.Play(1, "crawl"); },           [&] { worm.SetSeed(1, 9); },
                                           [&] { worm.CrossFade(1, "bow"); },        [&] { worm.Trigger(1, "bow", 2); },
                                           [&] { worm.SetParameter(1, "none", 1); }, [&] { worm.Wear(1, {}); }};
    for (const auto& call : calls) {
        call();
        UWorld::only.seconds += 0.27;
        component.TickComponent(0.27F, LEVELTICK_All, nullptr);
        const FVector socket = worm.GetSocket(1, "none").GetLocation(), travel = worm.GetRootMotion(1);
        print({mesh.data[1].begin(), mesh.data[1].begin() + 14});
        print({socket.X, socket.Y, socket.Z, travel.X, travel.Y, travel.Z});
    }
}

void printEvent(int32 instance, const FString& name)
{
    if (instance == 1)
        std::printf("\"%s\"\n", *name);
}

} // namespace

int main(int count, char** arguments)
{
    const std::string choice = arguments[1];
    if (choice == "game-then")
        playAsReleased<UReleasedWorm, FReleasedWormEvent>();
    if (choice == "game-now")
        playAsReleased<UBoneless_worm, FBoneless_wormEvent>();
    if (count == 2)
        return 0;
    const std::string prefix = arguments[3];
    // The actor lists another export's mesh first, and then the layers from the outside in.
    UInstancedStaticMeshComponent other;
    other.sockets = {"Boneless_other_Layer0"};
    UActorComponent::owner.meshes.Add(&other);
    std::vector<UInstancedStaticMeshComponent> layers(std::stoi(arguments[4]));
    for (std::size_t layer = layers.size(); layer-- > 0;) {
        layers[layer].sockets = {"Boneless_" + prefix + "_Layer" + std::to_string(layer)};
        UActorComponent::owner.meshes.Add(&layers[layer]);
    }
    UPrimaryDataAsset* asset = assetFrom(arguments[2]);
    if (choice == "own")
        ConstructorHelpers::content["/Game/Boneless/" + prefix + "/DA_" + prefix + ".DA_" + prefix] = asset;
    UBonelessComponent* component = choice == "plugin" ? new UBonelessComponent : ownClassOf(prefix, printEvent);
    if (choice == "plugin") {
        component->Asset = asset;
        component->OnEvent.listener = printEvent;
    }
    component->BeginPlay();
    Driver driver{*component, layers, Boneless::FManifest::Parse(asset->texts["Manifest"])};
    for (int index = 5; index < count; ++index)
        driver.obey(arguments[index]);
    return other.NumCustomDataFloats == 0 && !other.movesForRays && layers[0].movesForRays ? 0 : 1;
}
